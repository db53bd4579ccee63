stories:
  cancer:
    words:
      story:
        en: An SVM tells malignant from benign tissue by the expression of two genes, each measured against a reference level.
        zh: 某 SVM 根据两个基因的相对表达量来区分恶性与良性组织。
      x1: {en: Gene 1, zh: 基因 1}
      x2: {en: Gene 2, zh: 基因 2}
      first: {en: malignant, zh: 恶性, also: [cancer, 恶性肿瘤]}
      second: {en: benign, zh: 良性, also: [良性肿瘤]}
  faces:
    words:
      story:
        en: A phone reduces each face to two features, and uses an SVM to tell its owner from strangers.
        zh: 某手机把每张人脸压缩成两个特征，再用 SVM 区分机主与陌生人。
      x1: {en: Feature 1, zh: 特征 1}
      x2: {en: Feature 2, zh: 特征 2}
      first: {en: owner, zh: 机主, also: [本人]}
      second: {en: stranger, zh: 陌生人, also: [strangers]}
  fraud:
    words:
      story:
        en: A bank sums up each card payment in two scores, and uses an SVM to tell fraud from genuine payments.
        zh: 某银行把每笔信用卡交易概括为两项得分，再用 SVM 区分欺诈交易与正常交易。
      x1: {en: Score 1, zh: 得分 1}
      x2: {en: Score 2, zh: 得分 2}
      first: {en: fraud, zh: 欺诈交易, also: [欺诈, fraudulent]}
      second: {en: genuine, zh: 正常交易, also: [正常, not fraud]}
# A group is a true and a false statement that are worded alike, so that wording betrays neither.
statements:
  margins:
    - text: {en: Removing a point that lies beyond its own edge of the margin never moves the boundary., zh: 去掉一个位于本类间隔边界之外的样本，分类超平面绝不会移动。}
      why: {en: "Its multiplier is 0, so it plays no part in $w$ or $b$.", zh: 它的乘子为 0，对 $w$ 和 $b$ 没有贡献。}
      true: true
      group: sparse
    - text: {en: Removing a point that lies exactly on its own edge of the margin never moves the boundary., zh: 去掉一个恰在本类间隔边界上的样本，分类超平面绝不会移动。}
      why: {en: "It may be what holds the margin in place. Without it, a wider margin may fit.", zh: 间隔可能正是由它限定的；去掉它，就可能容得下更宽的间隔。}
      true: false
      group: sparse
    - text: {en: 'Subject to $y(w \cdot x + b) \ge 1$, the shortest $w$ gives the widest margin.', zh: 在 $y(w \cdot x + b) \ge 1$ 的约束下，$w$ 越短，间隔越宽。}
      why: {en: The margin is inversely proportional to the length of $w$., zh: 间隔与 $w$ 的长度成反比。}
      true: true
      group: length
    - text: {en: 'Subject to $y(w \cdot x + b) \ge 1$, a longer $w$ gives a wider margin.', zh: 在 $y(w \cdot x + b) \ge 1$ 的约束下，$w$ 越长，间隔越宽。}
      why: {en: "With a longer $w$ the decision value reaches ±1 sooner, so the margin is narrower.", zh: $w$ 越长，决策值越快达到 ±1，间隔反而越窄。}
      true: false
      group: length
    - text: {en: 'With a hard margin, a point with a multiplier $\alpha > 0$ must lie on an edge of the margin.', zh: 采用硬间隔时，乘子 $\alpha > 0$ 的样本必定位于间隔边界上。}
      why: {en: 'A point with room to spare does not hold the margin in place, and has $\alpha = 0$.', zh: 间隔边界之外的样本对间隔不起限定作用，其 $\alpha = 0$。}
      true: true
      group: on-margin
    - text: {en: 'With a hard margin, a point on an edge of the margin must have a multiplier $\alpha > 0$.', zh: 采用硬间隔时，位于间隔边界上的样本必定有乘子 $\alpha > 0$。}
      why: {en: "Other points may already hold the margin in place. The source text differs, and treats the two as the same thing.", zh: 其他样本可能已经足以确定间隔。原文的说法不同，把这两者当成了一回事。}
      true: false
      group: on-margin
    - text: {en: Doubling both $w$ and $b$ leaves the boundary where it is., zh: 把 $w$ 和 $b$ 同时加倍，分类超平面不变。}
      why: {en: The same points still have a decision value of 0., zh: 决策值为 0 的仍是同一批点。}
      true: true
      group: doubling
    - text: {en: Doubling both $w$ and $b$ leaves the decision values as they are., zh: 把 $w$ 和 $b$ 同时加倍，各点的决策值不变。}
      why: {en: "Each of them doubles. Their signs, and so the classes, stay the same.", zh: 决策值都会加倍；不变的是它们的符号，也就是类别。}
      true: false
      group: doubling
    - text: {en: Changing $b$ alone can move the boundary across a point., zh: 保持 $w$ 不变而改变 $b$，可能使某个点换到超平面的另一侧。}
      why: {en: $b$ slides the boundary without turning it., zh: $b$ 使超平面平移，方向不变。}
      true: true
      group: moving
    - text: {en: Changing $b$ alone can turn the boundary to a new direction., zh: 保持 $w$ 不变而改变 $b$，可能使超平面转到另一个方向。}
      why: {en: "$w$ sets its direction, and $b$ only slides it.", zh: 方向由 $w$ 决定，$b$ 只使它平移。}
      true: false
      group: moving
    - text: {en: "With a soft margin, a support vector may be misclassified.", zh: 采用软间隔时，支持向量可能被分错。}
      why: {en: 'Every point inside the margin or on the wrong side has $\alpha > 0$, and so is a support vector.', zh: 落在间隔内部或错误一侧的样本都有 $\alpha > 0$，所以都是支持向量。}
      true: true
      group: soft
    - text: {en: "With a hard margin, a support vector may be misclassified.", zh: 采用硬间隔时，支持向量可能被分错。}
      why: {en: A hard margin puts every training point on its own side., zh: 硬间隔要求每个训练样本都在自己的一侧。}
      true: false
      group: soft
    - text: {en: A hard-margin linear SVM has a solution only if a hyperplane separates the classes., zh: 只有两类样本线性可分，硬间隔线性 SVM 才有解。}
      why: {en: "Otherwise some point breaks its constraint, whatever $w$ and $b$ are.", zh: 否则无论 $w$ 和 $b$ 取何值，总有样本不满足约束。}
      true: true
      group: exists
    - text: {en: A hard-margin linear SVM has a solution only if the classes have equally many points., zh: 只有两类样本一样多，硬间隔线性 SVM 才有解。}
      why: {en: Their sizes do not matter. What it needs is a hyperplane that separates them., zh: 样本数无关紧要，有解的条件是两类线性可分。}
      true: false
      group: exists
    - text: {en: The vector $w$ is always perpendicular to the boundary., zh: 向量 $w$ 总是与分类超平面垂直。}
      why: {en: 'Along the boundary $w \cdot x$ does not change, so that direction is at right angles to $w$.', zh: 沿着超平面移动时 $w \cdot x$ 不变，所以这个方向与 $w$ 垂直。}
      true: true
      group: normal
    - text: {en: The origin is always one of the points of the boundary., zh: 分类超平面总是经过坐标原点。}
      why: {en: "The origin's decision value is $b$, which need not be 0.", zh: 原点的决策值是 $b$，它不一定为 0。}
      true: false
      group: normal
  kernels:
    - text: {en: A kernel returns the dot product of two points' images in another space., zh: 核函数给出的是两个样本映射到另一空间后的内积。}
      why: {en: "It finds this from the original coordinates, without working out the images. That is the kernel trick.", zh: 它直接用原始坐标求出这个内积，无需真的做映射，这就是核技巧。}
      true: true
      group: trick
    - text: {en: A kernel returns the coordinates of two points' images in another space., zh: 核函数给出的是两个样本映射到另一空间后的坐标。}
      why: {en: "It returns one number, their dot product. The images are never worked out.", zh: 它给出的是一个数，即映射后的内积；映射后的坐标从不需要算出。}
      true: false
      group: trick
    - text: {en: "Two identical points with different labels are always inseparable, whichever kernel is used.", zh: 无论选用哪种核函数，特征相同而标签不同的两个样本总是分不开。}
      why: {en: "They have the same decision value, so one of them is on the wrong side.", zh: 它们的决策值相同，不可能都被分对。}
      true: true
      group: separable
    - text: {en: "Two classes that overlap in the plane are always made separable, whichever kernel is used.", zh: 无论选用哪种核函数，在平面上重叠的两类样本映射后总是线性可分。}
      why: {en: "That depends on the kernel and the data. The source text differs, and says that a kernel makes the data separable.", zh: 这取决于核函数和数据。原文的说法不同，认为核函数能使数据在高维空间中线性可分。}
      true: false
      group: separable
    - text: {en: 'In an RBF kernel, a larger $\gamma$ makes a support vector''s influence more local.', zh: RBF 核的 $\gamma$ 越大，支持向量的影响范围越小。}
      why: {en: The kernel falls away faster with distance., zh: 核函数值随距离衰减得更快。}
      true: true
      group: gamma
    - text: {en: 'In an RBF kernel, a larger $\gamma$ makes a support vector''s influence reach further.', zh: RBF 核的 $\gamma$ 越大，支持向量的影响范围越大。}
      why: {en: "The kernel falls away faster with distance, so the influence is more local.", zh: 核函数值随距离衰减得更快，影响范围反而更小。}
      true: false
      group: gamma
    - text: {en: "Of the training points, only the support vectors are needed to classify a query.", zh: 对待测样本分类时，训练样本中只有支持向量会被用到。}
      why: {en: Every other point has $\alpha = 0$., zh: 其余样本的 $\alpha = 0$。}
      true: true
      group: needed
    - text: {en: "Of the support vectors, only the nearest to a query is needed to classify it.", zh: 对待测样本分类时，支持向量中只有最近的那个会被用到。}
      why: {en: The decision function adds a term for every support vector., zh: 决策函数要对所有支持向量求和。}
      true: false
      group: needed
    - text: {en: A polynomial kernel of degree 2 can give a curved boundary in the original plane., zh: 二次多项式核可能在原平面上给出弯曲的决策边界。}
      why: {en: The decision function is then quadratic in the query's coordinates., zh: 此时决策函数是待测样本坐标的二次函数。}
      true: true
      group: curved
    - text: {en: A linear kernel with many support vectors can give a curved boundary in the plane., zh: 支持向量很多时，线性核可能在原平面上给出弯曲的决策边界。}
      why: {en: 'The sum collapses to $w \cdot q + b$, with $w = \sum_i \alpha_i y_i x_i$, so the boundary is straight.', zh: 令 $w = \sum_i \alpha_i y_i x_i$，求和就化为 $w \cdot q + b$，边界仍是直线。}
      true: false
      group: curved
    - text: {en: The sign of the decision value gives the query's predicted class., zh: 决策值的符号给出待测样本的预测类别。}
      why: {en: "The boundary is where the value is 0, and each class has one side of it.", zh: 决策值为 0 处就是决策边界，两类各占一侧。}
      true: true
      group: value
    - text: {en: The size of the decision value is the probability of the predicted class., zh: 决策值的绝对值就是预测类别的概率。}
      why: {en: "It can be above 1, so it is no probability.", zh: 它可以大于 1，并不是概率。}
      true: false
      group: value
    - text: {en: The multiplier $\alpha$ of a support vector is never negative., zh: 支持向量的乘子 $\alpha$ 绝不会是负数。}
      why: {en: The sign of its term comes from its label $y$ and its kernel value., zh: 它那一项的正负来自标签 $y$ 和核函数值。}
      true: true
      group: multiplier
    - text: {en: The product $\alpha y$ of a support vector is never negative., zh: 支持向量的乘子与标签之积 $\alpha y$ 绝不会是负数。}
      why: {en: '$\alpha$ is positive, so the product is negative whenever $y = -1$.', zh: $\alpha$ 是正数，所以 $y = -1$ 时乘积为负。}
      true: false
      group: multiplier
    - text: {en: The value of a linear kernel may be negative., zh: 线性核的值可能是负数。}
      why: {en: "It is a dot product, and that of (1, 0) and (−1, 0) is −1.", zh: "它就是内积，例如 (1, 0) 与 (−1, 0) 的内积是 −1。"}
      true: true
      group: negative
    - text: {en: The value of an RBF kernel may be negative., zh: RBF 核的值可能是负数。}
      why: {en: "It is a power of $e$, and so is positive.", zh: 它是 $e$ 的幂，总是正数。}
      true: false
      group: negative
    - text: {en: The RBF kernel of a point with itself is always 1., zh: 一个样本与它自身的 RBF 核总是等于 1。}
      why: {en: "The distance is 0, and $e^0 = 1$.", zh: 距离为 0，而 $e^0 = 1$。}
      true: true
      group: itself
    - text: {en: The linear kernel of a point with itself is always 1., zh: 一个样本与它自身的线性核总是等于 1。}
      why: {en: "It is the point's squared length, which for (3, 4) is 25.", zh: "它是向量长度的平方，例如 (3, 4) 得 25。"}
      true: false
      group: itself
    - text: {en: "After training, the two classes must have equal sums of multipliers.", zh: 训练之后，两类样本的乘子之和必定相等。}
      why: {en: That is the constraint $\sum_i \alpha_i y_i = 0$., zh: 这就是约束 $\sum_i \alpha_i y_i = 0$。}
      true: true
      group: balance
    - text: {en: "After training, the two classes must have equally many support vectors.", zh: 训练之后，两类的支持向量必定一样多。}
      why: {en: "Their multipliers have equal sums, but one large multiplier can balance two small ones.", zh: 相等的是乘子之和；一个较大的乘子可以抵得上两个较小的。}
      true: false
      group: balance
    - text: {en: Exchanging the two points in a kernel leaves its value unchanged., zh: 交换核函数中的两个样本，函数值不变。}
      why: {en: "A kernel is a dot product in some space, and order does not matter in a dot product.", zh: 核函数是某个空间中的内积，而内积与顺序无关。}
      true: true
      group: swap
    - text: {en: Exchanging the two points in a kernel reverses the sign of its value., zh: 交换核函数中的两个样本，函数值变号。}
      why: {en: "A kernel is a dot product in some space, so $K(x, q) = K(q, x)$.", zh: "核函数是某个空间中的内积，所以 $K(x, q) = K(q, x)$。"}
      true: false
      group: swap
    - text: {en: Moving two points by the same step never changes their RBF kernel., zh: 把两个样本作同样的平移，绝不会改变它们的 RBF 核。}
      why: {en: "It depends on their distance, which stays the same.", zh: RBF 核只取决于两点的距离，而距离没有变。}
      true: true
      group: shift
    - text: {en: Moving two points by the same step never changes their linear kernel., zh: 把两个样本作同样的平移，绝不会改变它们的线性核。}
      why: {en: "On a line, 1 and 2 give 2, but 2 and 3 give 6.", zh: 例如在数轴上，1 与 2 的内积是 2，2 与 3 的内积却是 6。}
      true: false
      group: shift
    - text: {en: Raising the bias $b$ can move a query from the class −1 to the class +1., zh: 增大偏置 $b$，可能使待测样本由 −1 类变为 +1 类。}
      why: {en: "Every decision value rises by the same amount, so a negative one can pass 0.", zh: 各决策值都增加同样的量，负值就可能变为正值。}
      true: true
      group: bias
    - text: {en: Raising the bias $b$ can move a query from the class +1 to the class −1., zh: 增大偏置 $b$，可能使待测样本由 +1 类变为 −1 类。}
      why: {en: "Every decision value rises, so a positive one stays positive.", zh: 各决策值都会增大，正值仍是正值。}
      true: false
      group: bias
    - text: {en: "With an RBF kernel, the decision value of a very distant query approaches $b$.", zh: 使用 RBF 核时，极远处的待测样本，决策值趋近于 $b$。}
      why: {en: "Every kernel value fades to 0, which leaves the bias.", zh: 各核函数值都趋于 0，只剩下偏置。}
      true: true
      group: far
    - text: {en: "With an RBF kernel, the decision value of a very distant query grows without limit.", zh: 使用 RBF 核时，极远处的待测样本，决策值会无限增大。}
      why: {en: "Every kernel value fades to 0, so the decision value approaches $b$.", zh: 各核函数值都趋于 0，所以决策值趋近于 $b$。}
      true: false
      group: far
