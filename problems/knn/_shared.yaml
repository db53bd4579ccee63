stories:
  spam:
    words:
      story:
        en: A mail filter describes each message by how many links and exclamation marks it has.
        zh: 某邮件过滤器用链接数和感叹号数来描述每封邮件。
      case: {en: message, zh: 邮件}
      x1: {en: Links, zh: 链接数}
      x2: {en: Exclamation marks, zh: 感叹号数}
      first: {en: spam, zh: 垃圾邮件, also: [垃圾, junk]}
      second: {en: normal, zh: 正常邮件, also: [正常, ham, not spam, 非垃圾邮件]}
  cancer:
    words:
      story:
        en: A laboratory grades each tissue sample from 1 to 10 for the size and the shape of its cells.
        zh: 某实验室按细胞大小和细胞形状给每份组织切片打分（1 到 10 分）。
      case: {en: sample, zh: 切片}
      x1: {en: Cell size, zh: 细胞大小}
      x2: {en: Cell shape, zh: 细胞形状}
      first: {en: malignant, zh: 恶性, also: [cancer, 恶性肿瘤]}
      second: {en: benign, zh: 良性, also: [良性肿瘤]}
  fraud:
    words:
      story:
        en: A bank scores each card payment from 1 to 10 for how unusual its amount and its place are.
        zh: 某银行按金额和地点的异常程度给每笔信用卡交易打分（1 到 10 分）。
      case: {en: payment, zh: 交易}
      x1: {en: Amount score, zh: 金额异常度}
      x2: {en: Place score, zh: 地点异常度}
      first: {en: fraud, zh: 欺诈交易, also: [欺诈, fraudulent]}
      second: {en: genuine, zh: 正常交易, also: [正常, not fraud]}
  faces:
    words:
      story:
        en: A photo app reduces each picture of a face to two features, to tell two sisters apart.
        zh: 某相册应用把每张人脸照片压缩成两个特征，用来区分一对姐妹。
      case: {en: photo, zh: 照片}
      x1: {en: Feature 1, zh: 特征 1}
      x2: {en: Feature 2, zh: 特征 2}
      first: {en: Anna, zh: 姐姐}
      second: {en: Mia, zh: 妹妹}
# A group is a true and a false statement that are worded alike, so that wording betrays neither.
statements:
  effect-of-k:
    - text: {en: A small K makes the prediction more sensitive to a mislabelled point., zh: K 越小，预测越容易受个别标错的样本影响。}
      why: {en: "With few voters, one noisy neighbour can decide the vote.", zh: 投票的邻居很少，一个噪声点就可能左右结果。}
      true: true
      group: noise
    - text: {en: A large K makes the prediction more sensitive to a mislabelled point., zh: K 越大，预测越容易受个别标错的样本影响。}
      why: {en: "Among many voters, one noisy neighbour is outvoted.", zh: 投票的邻居多了，一个噪声点就会被多数票压过。}
      true: false
      group: noise
    - text: {en: A larger K usually gives a smoother decision boundary., zh: K 越大，决策边界通常越平滑。}
      why: {en: "Each prediction draws on more points, so local detail is blurred.", zh: 每次预测综合了更多样本，局部细节被抹平。}
      true: true
      group: boundary
    - text: {en: A larger K usually gives a more jagged decision boundary., zh: K 越大，决策边界通常越曲折。}
      why: {en: It is a small K that bends round every point. A large one smooths the boundary., zh: 紧贴每个样本的是较小的 K；较大的 K 使边界平滑。}
      true: false
      group: boundary
    - text: {en: "If K is the size of the training set, a majority vote always gives different queries the same result.", zh: 若 K 等于训练样本数，多数投票对不同的待测样本总是给出相同的结果。}
      why: {en: "Every point votes, wherever the query lies.", zh: 无论待测样本在哪里，参与投票的都是全部样本。}
      true: true
      group: largest
    - text: {en: "If K is raised towards the size of the training set, a majority vote always becomes more accurate.", zh: 若把 K 逐步增大到训练样本数，多数投票的准确率总是随之提高。}
      why: {en: "Far points of other classes join the vote, and in the end the commonest class wins everywhere.", zh: 远处的异类样本会加入投票，最终处处都是样本最多的类别胜出。}
      true: false
      group: largest
    - text: {en: "With two classes, an odd K guarantees that the K neighbours' vote has a single winner.", zh: 二分类时，K 取奇数就能保证 K 个邻居的投票分出胜负。}
      why: {en: An odd number of votes cannot be halved., zh: 奇数张票不可能平分。}
      true: true
      group: odd
    - text: {en: "With two classes, an odd K guarantees one right prediction, even when points tie in distance.", zh: 二分类时，K 取奇数就能保证预测唯一，即使有样本距离并列。}
      why: {en: "If both classes tie for the Kth place, the result can depend on which is taken. The source text differs, and gives one answer for such a tie.", zh: 若两类样本并列第 K 近，结果可能取决于选取哪一个。原文的做法不同，它的例题有这样的并列，却只给出一个答案。}
      true: false
      group: odd
    - text: {en: The error on points that were held out is a sound guide to the choice of K., zh: 留出样本上的错误率，是选择 K 的合理依据。}
      why: {en: "Like new cases, those points had no part in their own prediction.", zh: 这些样本和新样本一样，没有参与对自己的预测。}
      true: true
      group: choosing
    - text: {en: The error on the training points themselves is a sound guide to the choice of K., zh: 训练样本自身的错误率，是选择 K 的合理依据。}
      why: {en: "It favours K = 1, where each point is its own neighbour. Judge K on points that were held out.", zh: 那样会偏向 K = 1，因为每个样本都是自己的最近邻。应当用留出的样本来评价 K。}
      true: false
      group: choosing
    - text: {en: A very large K tends to favour the class with more training points., zh: K 很大时，预测往往偏向训练样本较多的类别。}
      why: {en: "The wider the neighbourhood, the more its vote resembles the whole training set.", zh: 邻域越大，其中的类别比例越接近整个训练集。}
      true: true
      group: common
    - text: {en: A very large K tends to favour the class with fewer training points., zh: K 很大时，预测往往偏向训练样本较少的类别。}
      why: {en: "A rare class runs out of voters, and the common class fills the other places.", zh: 少数类的样本很快就取完了，其余名额都归多数类。}
      true: false
      group: common
    - text: {en: "Ties aside, the 3 nearest points must be among the 5 nearest.", zh: 不考虑并列，最近的 3 个样本必定在最近的 5 个之中。}
      why: {en: A larger K reads further down the same ranking., zh: K 增大，只是在同一个排序中多取几个。}
      true: true
      group: nested
    - text: {en: "Ties aside, the class that wins among 3 must win among 5.", zh: 不考虑并列，K = 3 时胜出的类别在 K = 5 时必定胜出。}
      why: {en: Two more voters can turn a lead of 2 to 1 into a loss by 2 to 3., zh: 新增的两票可以把 2 比 1 变成 2 比 3。}
      true: false
      group: nested
  voting:
    - text: {en: "In KNN, training consists of storing the labelled points.", zh: KNN 的训练，就是把已标注的样本存起来。}
      why: {en: "It is a lazy learner, and does its work when a query arrives.", zh: KNN 是惰性学习，待测样本到来时才开始计算。}
      true: true
      group: training
    - text: {en: "In KNN, training consists of fitting a boundary's equation.", zh: KNN 的训练，就是拟合决策边界的方程。}
      why: {en: "It fits nothing. It stores the points, and does its work when a query arrives.", zh: KNN 不拟合任何方程，只存储样本，待测样本到来时才开始计算。}
      true: false
      group: training
    - text: {en: "With three classes, K = 3 can give a tied vote.", zh: 有三个类别时，K = 3 可能出现票数持平。}
      why: {en: The three neighbours may be of three different classes., zh: 三个邻居可能分属三个类别。}
      true: true
      group: three
    - text: {en: "With two classes, K = 5 can give a tied vote.", zh: 有两个类别时，K = 5 可能出现票数持平。}
      why: {en: Five votes cannot be halved., zh: 五张票不可能平分。}
      true: false
      group: three
    - text: {en: "With K = 1 and no tie, the predicted class is always that of the nearest point.", zh: K = 1 且没有并列时，预测的类别总是最近那个样本的类别。}
      why: {en: It is the only voter., zh: 它是唯一的投票者。}
      true: true
      group: nearest
    - text: {en: "With K = 3 and no tie, the predicted class is always that of the nearest point.", zh: K = 3 且没有并列时，预测的类别总是最近那个样本的类别。}
      why: {en: The other two neighbours can outvote it., zh: 另外两个邻居可以用两票压过它。}
      true: false
      group: nearest
    - text: {en: Removing a point that is outside the K nearest never changes the query's class., zh: 去掉 K 个最近邻之外的一个样本，绝不会改变预测。}
      why: {en: The same K points still vote., zh: 参与投票的仍是原来那 K 个样本。}
      true: true
      group: far
    - text: {en: Removing a point that is the furthest of the K nearest never changes the query's class., zh: 去掉 K 个最近邻中最远的一个样本，绝不会改变预测。}
      why: {en: "The next point takes its place, and may vote the other way.", zh: 下一个样本会补上这个名额，而它可能属于另一类。}
      true: false
      group: far
    - text: {en: "With weights of $1/d$, two near neighbours may outvote three far ones.", zh: 以 $1/d$ 为权重时，两个较近的邻居可能胜过三个较远的。}
      why: {en: "Two at distance 1 weigh 2, and three at distance 3 weigh 1.", zh: 两个距离为 1 的邻居权重之和为 2，三个距离为 3 的只有 1。}
      true: true
      group: weights
    - text: {en: "With weights of $1/d$, two far neighbours may outvote three near ones.", zh: 以 $1/d$ 为权重时，两个较远的邻居可能胜过三个较近的。}
      why: {en: "They are fewer, and each of them weighs less.", zh: 它们个数更少，每个的权重也更小。}
      true: false
      group: weights
    - text: {en: A mean of the neighbours' values must lie within the range of the training values., zh: KNN 回归取邻居的平均值，结果必定在训练取值的范围之内。}
      why: {en: A mean lies between the smallest and the largest of its numbers., zh: 平均值总是介于最小值和最大值之间。}
      true: true
      group: mean
    - text: {en: A mean of the neighbours' values must be equal to one of the training values., zh: KNN 回归取邻居的平均值，结果必定等于某个训练样本的取值。}
      why: {en: "Neighbours with the values 1, 2 and 6 give 3.", zh: 例如邻居的取值为 1、2、6 时，预测值是 3。}
      true: false
      group: mean
  distances:
    - text: {en: Manhattan distance is Minkowski distance with $p = 1$., zh: 曼哈顿距离就是 $p = 1$ 的闵可夫斯基距离。}
      why: {en: "With $p = 1$, the sizes of the differences are simply added.", zh: $p = 1$ 时就是把各坐标差的绝对值相加。}
      true: true
      group: order
    - text: {en: Euclidean distance is Minkowski distance with $p = 1$., zh: 欧氏距离就是 $p = 1$ 的闵可夫斯基距离。}
      why: {en: "It squares the differences, so it has $p = 2$.", zh: 欧氏距离对坐标差取平方，对应 $p = 2$。}
      true: false
      group: order
    - text: {en: The Manhattan distance between two points is never less than the Euclidean., zh: 两点间的曼哈顿距离绝不会小于欧氏距离。}
      why: {en: No route along the axes is shorter than the straight line., zh: 沿坐标轴走的路程不可能比直线更短。}
      true: true
      group: size
    - text: {en: The Manhattan distance between two points is never equal to the Euclidean., zh: 两点间的曼哈顿距离绝不会等于欧氏距离。}
      why: {en: They are equal when the points differ in one feature alone., zh: 两点只有一个特征不同时，两者相等。}
      true: false
      group: size
    - text: {en: Squared Euclidean distance always ranks points in the same order as Euclidean distance., zh: 按欧氏距离的平方排序，结果总是与按欧氏距离排序相同。}
      why: {en: "Of two distances, the larger has the larger square.", zh: 距离越大，它的平方也越大。}
      true: true
      group: ranking
    - text: {en: Manhattan distance always ranks points in the same order as Euclidean distance does., zh: 按曼哈顿距离排序，结果总是与按欧氏距离排序相同。}
      why: {en: "From the origin, (3, 3) is nearer than (5, 0) by Euclidean distance, and further by Manhattan.", zh: "从原点看，按欧氏距离 (3, 3) 比 (5, 0) 近，按曼哈顿距离则相反。"}
      true: false
      group: ranking
    - text: {en: The Minkowski distance between two points can shrink as $p$ grows., zh: $p$ 增大时，两点间的闵可夫斯基距离可能变小。}
      why: {en: "Differences of 3 and 4 give 7 at $p = 1$, and 5 at $p = 2$.", zh: 坐标差为 3 和 4 时，$p = 1$ 得 7，$p = 2$ 得 5。}
      true: true
      group: growing
    - text: {en: The Minkowski distance between two points can rise as $p$ grows., zh: $p$ 增大时，两点间的闵可夫斯基距离可能变大。}
      why: {en: "It shrinks or stays the same, approaching the largest single difference.", zh: 它只会减小或不变，并趋近于最大的那个坐标差。}
      true: false
      group: growing
    - text: {en: Adding the squared differences and then taking the root gives the Euclidean distance., zh: 先把各坐标差的平方相加，再开平方，得到的是欧氏距离。}
      why: {en: That is Pythagoras' theorem. The root covers the whole sum., zh: 这就是勾股定理，根号要覆盖整个和。}
      true: true
      group: root
    - text: {en: Taking the root of each squared difference and then adding gives the Euclidean distance., zh: 先对各坐标差的平方开平方，再相加，得到的是欧氏距离。}
      why: {en: That gives the Manhattan distance. The root must cover the whole sum., zh: 那样得到的是曼哈顿距离；根号必须覆盖整个和。}
      true: false
      group: root
    - text: {en: Adding 10 to each coordinate of two points leaves their Euclidean distance unchanged., zh: 两个点的各坐标同加 10，它们的欧氏距离不变。}
      why: {en: The 10 cancels in each difference., zh: 求坐标差时，10 被抵消了。}
      true: true
      group: shift
    - text: {en: Doubling each coordinate of two points leaves their Euclidean distance unchanged., zh: 两个点的各坐标同乘 2，它们的欧氏距离不变。}
      why: {en: "Each difference doubles, and so does the distance.", zh: 各坐标差都加倍，距离也随之加倍。}
      true: false
      group: shift
    - text: {en: A Manhattan distance is 0 only if the two points agree in each feature., zh: 只有两点的各个特征都相同，曼哈顿距离才为 0。}
      why: {en: "No term is negative, so none can cancel another.", zh: 各项都是绝对值，不会相互抵消。}
      true: true
      group: zero
    - text: {en: A Manhattan distance is a whole number only if each coordinate is whole., zh: 只有两点的各个坐标都是整数，曼哈顿距离才是整数。}
      why: {en: "From (0, 0) to (0.5, 0.5) it is 1.", zh: "例如 (0, 0) 到 (0.5, 0.5) 的曼哈顿距离是 1。"}
      true: false
      group: zero
  cosine:
    - text: {en: Doubling a vector leaves its cosine distance to other vectors unchanged., zh: 把一个向量加倍，它与其他向量的余弦距离不变。}
      why: {en: "Its direction is the same, and the cosine ignores length.", zh: 向量的方向没有变，而余弦与长度无关。}
      true: true
      group: length
    - text: {en: Doubling a vector halves its cosine similarity with other vectors., zh: 把一个向量加倍，它与其他向量的余弦相似度减半。}
      why: {en: "The dot product and its length both double, so the cosine stays the same.", zh: 内积和它的长度同时加倍，余弦值不变。}
      true: false
      group: length
    - text: {en: Two vectors have cosine distance 0 only if they point the same way., zh: 只有两个向量方向相同，余弦距离才为 0。}
      why: {en: The cosine is 1 only when the angle is 0., zh: 只有夹角为 0 时，余弦值才是 1。}
      true: true
      group: zero
    - text: {en: Two vectors have cosine distance 0 only if their entries are the same., zh: 只有两个向量完全相同，余弦距离才为 0。}
      why: {en: "They need only point the same way, as (1, 2) and (2, 4) do.", zh: "只要方向相同即可，例如 (1, 2) 与 (2, 4)。"}
      true: false
      group: zero
    - text: {en: The cosine similarity of two vectors of counts is never negative., zh: 两个由计数组成的向量，余弦相似度绝不会是负数。}
      why: {en: "Counts are not negative, so neither is their dot product.", zh: 计数都是非负的，内积也就不会为负。}
      true: true
      group: sign
    - text: {en: The cosine similarity of two vectors of counts is never zero., zh: 两个由计数组成的向量，余弦相似度绝不会是 0。}
      why: {en: "It is 0 when they have nothing in common, as with (1, 0) and (0, 2).", zh: "两者没有共同的非零分量时就是 0，例如 (1, 0) 与 (0, 2)。"}
      true: false
      group: sign
    - text: {en: A cosine distance can be greater than 1., zh: 余弦距离可能大于 1。}
      why: {en: "Vectors that point opposite ways have a similarity of −1, and so a distance of 2.", zh: 方向相反的向量相似度为 −1，余弦距离就是 2。}
      true: true
      group: above
    - text: {en: A cosine similarity can be greater than 1., zh: 余弦相似度可能大于 1。}
      why: {en: "It is the cosine of an angle, so it lies between −1 and 1.", zh: 它是夹角的余弦值，介于 −1 和 1 之间。}
      true: false
      group: above
    - text: {en: The point with the largest cosine similarity is always the nearest by cosine distance., zh: 余弦相似度最大的样本，总是余弦距离最小的。}
      why: {en: The distance is 1 minus the similarity., zh: 余弦距离等于 1 减去相似度。}
      true: true
      group: nearest
    - text: {en: The point with the largest dot product is always the nearest by cosine distance., zh: 与待测样本内积最大的样本，总是余弦距离最小的。}
      why: {en: A long vector can have a large dot product at a wide angle. The lengths must be divided out., zh: 很长的向量即使夹角大，内积也可能很大，所以要除以长度。}
      true: false
      group: nearest
    - text: {en: Two vectors at right angles have a cosine distance of 1., zh: 互相垂直的两个向量，余弦距离为 1。}
      why: {en: "Their dot product is 0, and so is their similarity.", zh: 它们的内积为 0，相似度也就是 0。}
      true: true
      group: right-angle
    - text: {en: Two vectors at right angles have a cosine distance of 0., zh: 互相垂直的两个向量，余弦距离为 0。}
      why: {en: "It is their similarity that is 0, which makes the distance 1.", zh: 为 0 的是相似度，余弦距离是 1。}
      true: false
      group: right-angle
  scaling:
    - text: {en: "Without scaling, the feature with the widest spread tends to dominate the distance.", zh: 不做缩放时，取值最分散的特征往往主导距离。}
      why: {en: "Its differences are the largest, and squaring widens the gap.", zh: 它的差值最大，平方之后更是悬殊。}
      true: true
      group: range
    - text: {en: "Without scaling, the feature with the narrowest spread tends to dominate the distance.", zh: 不做缩放时，取值最集中的特征往往主导距离。}
      why: {en: "Its differences are the smallest, so it adds least to the distance.", zh: 它的差值最小，对距离的贡献也最小。}
      true: false
      group: range
    - text: {en: Multiplying each feature by the same positive number never changes the nearest neighbour., zh: 把各个特征同乘一个正数，绝不会改变最近邻。}
      why: {en: "Every distance is multiplied by that number, so their order stays.", zh: 所有距离都乘以同一个数，顺序不变。}
      true: true
      group: units
    - text: {en: Changing one unscaled feature from metres to centimetres never changes the nearest neighbour., zh: 把某个未缩放特征的单位从米改为厘米，绝不会改变最近邻。}
      why: {en: "That feature's differences become 100 times larger, while the others stay as they were.", zh: 该特征的差值变为原来的 100 倍，其他特征却不变。}
      true: false
      group: units
    - text: {en: "In min-max scaling, a test point must be scaled by the training set's minimum and range.", zh: 做最小-最大归一化时，测试样本必须按训练集的最小值和极差缩放。}
      why: {en: Otherwise it would be on a different scale from its neighbours., zh: 否则它与训练样本就不在同一尺度上。}
      true: true
      group: fitting
    - text: {en: "In min-max scaling, a test point must be scaled by the test set's own minimum and range.", zh: 做最小-最大归一化时，测试样本必须按测试集的最小值和极差缩放。}
      why: {en: "The training set fixes the scale, so that a value means the same in both.", zh: 尺度由训练集确定，同一个取值在两边的含义才一致。}
      true: false
      group: fitting
    - text: {en: "After min-max scaling, the training values always lie from 0 to 1.", zh: 最小-最大归一化后，训练样本的取值总是在 0 到 1 之间。}
      why: {en: "Their minimum becomes 0, and their maximum 1.", zh: 它们的最小值变为 0，最大值变为 1。}
      true: true
      group: interval
    - text: {en: "After min-max scaling, the query's values always lie from 0 to 1.", zh: 最小-最大归一化后，待测样本的取值总是在 0 到 1 之间。}
      why: {en: A query beyond the training set's minimum or maximum falls outside., zh: 待测样本超出训练集的最小值或最大值时，就会落在这个区间之外。}
      true: false
      group: interval
    - text: {en: One extreme value can squeeze a feature's other min-max scaled values together., zh: 一个极端值可能使该特征的其余取值在归一化后挤在一起。}
      why: {en: "It stretches the range, by which every value is divided.", zh: 它拉大了极差，而每个值都要除以极差。}
      true: true
      group: outlier
    - text: {en: One extreme value can change the order of a feature's other min-max scaled values., zh: 一个极端值可能使该特征的其余取值在归一化后改变顺序。}
      why: {en: Subtracting a number and dividing by a positive one keeps the order., zh: 减去一个数再除以一个正数，不会改变顺序。}
      true: false
      group: outlier
    - text: {en: "After scaling, a feature that is unrelated to the class still affects the distances.", zh: 缩放之后，与类别无关的特征仍会影响距离。}
      why: {en: "Scaling does not look at the classes. To be rid of such a feature, drop it.", zh: 缩放并不考虑类别；要消除这种特征的影响，应当删去它。}
      true: true
      group: irrelevant
    - text: {en: "After scaling, a feature that is unrelated to the class drops out of the distances.", zh: 缩放之后，与类别无关的特征就从距离中消失了。}
      why: {en: "Scaling does not look at the classes, and gives it as much say as the rest.", zh: 缩放并不考虑类别，只会让它与其他特征同样重要。}
      true: false
      group: irrelevant
    - text: {en: A feature's z-scores over the training set have a mean of 0., zh: 一个特征在训练集上的 z 分数，均值为 0。}
      why: {en: The mean has been subtracted from every value., zh: 每个取值都已减去了均值。}
      true: true
      group: z-score
    - text: {en: A feature's z-scores over the training set have a minimum of 0., zh: 一个特征在训练集上的 z 分数，最小值为 0。}
      why: {en: "Their mean is 0, so values below the mean have negative z-scores.", zh: 为 0 的是均值，低于均值的取值，z 分数是负数。}
      true: false
      group: z-score
