id: choosing-a-method
topic: models
title: {en: Strengths and limits of each method, zh: 各种分类算法的优点与局限}
stories: [spam, cancer, fraud, loans]
question:
  en: A team is building a classifier that <task>, and is weighing up KNN, naive Bayes, decision trees, SVMs, logistic regression and neural networks.
  zh: 某团队要构建一个用于<task>的分类器，正在比较 KNN、朴素贝叶斯、决策树、SVM、逻辑回归和神经网络。
closing:
  en: No method is best everywhere. Each rests on assumptions about the data, so choose the one whose assumptions fit, and test it on data that it has not seen.
  zh: 没有哪种算法处处最优。每种算法都对数据有所假设；应选择假设与数据相符的算法，并在它未见过的数据上加以检验。
parts:
  - marks: 4
    pick: 6
    statements:
      - true: true
        group: knn-training
        text:
          en: "KNN has no real training stage: it stores the data and does its work when asked to predict."
          zh: KNN 没有显式的训练阶段：它只保存数据，到预测时才进行计算。
        why:
          en: It is a lazy learner, so training is quick and each prediction is slow.
          zh: 它是惰性学习算法，训练很快，而每次预测较慢。
      - true: false
        group: knn-training
        text:
          en: KNN does its work in training, and can then predict quickly however large the training set is.
          zh: KNN 的计算集中在训练阶段，此后无论训练集多大，都可以很快地预测。
        why:
          en: "It is the other way round: plain KNN measures the distance to every stored point at each prediction."
          zh: 恰好相反：基本的 KNN 每次预测都要计算到所有训练样本的距离。
      - true: true
        group: scale
        text:
          en: Changing one feature's unit from metres to millimetres can change a KNN prediction.
          zh: 把某个特征的单位由米改为毫米，可能改变 KNN 的预测结果。
        why:
          en: That feature then dominates the distance, which is why features are scaled first.
          zh: 该特征会因此主导距离，所以通常要先做特征缩放。
      - true: false
        group: scale
        text:
          en: Changing one feature's unit from metres to millimetres can change which attribute a decision tree splits on.
          zh: 把某个特征的单位由米改为毫米，可能改变决策树选中的划分属性。
        why:
          en: A split compares one feature with a threshold, so only the order of its values matters.
          zh: 每次划分只把一个特征与阈值比较，结果只取决于取值的大小顺序。
      - true: true
        group: likelihoods
        text:
          en: With Laplace smoothing, naive Bayes never gives a likelihood of 0 to a value of a category.
          zh: 经过拉普拉斯平滑，离散属性各取值的似然绝不会是 0。
        why:
          en: Every count is raised above 0 before it is divided.
          zh: 每个计数都先加上了一个正数，再做除法。
      - true: false
        group: likelihoods
        text:
          en: Naive Bayes cannot use numeric features without first cutting them into ranges.
          zh: 不先把连续特征分段，朴素贝叶斯就无法使用它们。
        why:
          en: Gaussian naive Bayes fits a curve to each class, and uses its height as the likelihood.
          zh: 高斯朴素贝叶斯为每个类别拟合一条曲线，用曲线的高度作为似然。
      - true: true
        group: small-data
        text:
          en: To train naive Bayes for text, we need only one pass through the examples, counting their words.
          zh: 训练朴素贝叶斯时，只需把训练文本扫描一遍。
        why:
          en: Training is only counting, which makes it a quick baseline for text.
          zh: 训练只是统计频数，所以它速度快，适合作为文本分类的基线。
      - true: false
        group: small-data
        text:
          en: The fewer labelled examples there are, the less a large neural network tends to overfit.
          zh: 带标签的样本越少，大型神经网络往往越不容易过拟合。
        why:
          en: It is the other way round. Many parameters easily memorise a few examples.
          zh: 恰好相反：参数多而样本少，网络很容易把样本死记下来。
      - true: true
        group: support
        text:
          en: Removing a training point that lies beyond the margin, on its own side, never moves an SVM's boundary.
          zh: 去掉一个分类正确且位于间隔之外的训练样本，SVM 的决策边界绝不会移动。
        why:
          en: "Its multiplier is 0: the boundary depends on the support vectors alone."
          zh: 它的拉格朗日乘子为 0，决策边界只由支持向量决定。
      - true: false
        group: support
        text:
          en: Every training point must have an equal say in where an SVM's boundary lies.
          zh: 每个训练样本对 SVM 决策边界的位置都必然有同样的影响。
        why:
          en: Only the support vectors have non-zero multipliers.
          zh: 只有支持向量的拉格朗日乘子不为 0。
      - true: true
        group: kernel
        text:
          en: A kernel lets an SVM draw a curved boundary without computing the high-dimensional features.
          zh: 借助核函数，SVM 无需显式计算高维特征，就能得到弯曲的决策边界。
        why:
          en: The method needs only inner products, and the kernel supplies them.
          zh: 该方法只用到内积，而核函数直接给出了内积。
      - true: false
        group: kernel
        text:
          en: With a suitable kernel, an SVM separates any training set perfectly, even one with contradictory labels.
          zh: 只要核函数选得合适，即使训练集中有相互矛盾的标签，SVM 也能把两类完全分开。
        why:
          en: Two identical points with different labels can never be separated; a soft margin copes with them. The source text differs here, and says that a kernel makes the data separable.
          zh: 特征相同而类别不同的两个样本永远无法分开，只能用软间隔来处理。原文的说法与此不同：它称核函数能使数据线性可分。
      - true: true
        group: many-values
        text:
          en: ID3 tends to choose attributes that have many values.
          zh: ID3 倾向于选择取值较多的属性。
        why:
          en: Many small branches are nearly pure by chance, which inflates the information gain.
          zh: 分支多而小时，各分支碰巧就会很纯，信息增益因此偏高。
      - true: false
        group: many-values
        text:
          en: C4.5 never splits on a column that numbers the rows, because it uses the gain ratio.
          zh: C4.5 使用信息增益率，所以绝不会按样本编号这一列划分。
        why:
          en: It only penalises such a column. On a small table an ID can still have the largest ratio. The source text differs here, and says that the ratio rules it out.
          zh: 信息增益率只是对这类属性加以惩罚；在小数据集上，ID 列的增益率仍可能最大。原文的说法与此不同：它认为增益率能排除 ID 列。
      - true: true
        group: tree-size
        text:
          en: A decision tree's prediction is the result of a sequence of simple tests.
          zh: 决策树的预测是一系列简单判断的结果。
        why:
          en: The path from the root to the leaf is an if–then rule.
          zh: 从根节点到叶节点的路径就是一条“如果……那么……”规则。
      - true: false
        group: tree-size
        text:
          en: Of all the trees that fit the data, ID3 always grows one with the fewest nodes.
          zh: 在所有拟合数据的决策树中，ID3 总能生成节点最少的一棵。
        why:
          en: "It is greedy: it takes the best split now and never looks back."
          zh: 它是贪心算法，每一步只取当前最优的划分，不会回溯。
      - true: true
        group: missing
        text:
          en: C4.5 can split on numeric attributes and train on rows with missing values.
          zh: C4.5 能划分连续属性，也能用含缺失值的样本训练。
        why:
          en: It searches thresholds, and sends an incomplete row down every branch with fractional weights.
          zh: 它会搜索分裂点，并把含缺失值的样本按权重分到各个分支。
      - true: false
        group: missing
        text:
          en: Plain ID3 has a rule for training on rows with missing values.
          zh: 基本的 ID3 算法自带处理缺失值的规则。
        why:
          en: It has none. Fractional weights came with C4.5. The source text differs here, and says that ID3 handles missing values.
          zh: 它没有这样的规则，按权重分配样本是 C4.5 的做法。原文的说法与此不同：它称 ID3 能处理缺失值。
      - true: true
        group: linear
        text:
          en: On its raw features, logistic regression always has a linear decision boundary.
          zh: 直接使用原始特征时，逻辑回归的决策边界总是线性的。
        why:
          en: A threshold on the probability is a threshold on the linear score.
          zh: 对概率设阈值，等价于对线性得分设阈值。
      - true: false
        group: linear
        text:
          en: Because the sigmoid is curved, logistic regression can learn XOR from the two raw inputs.
          zh: 由于 Sigmoid 函数是非线性的，逻辑回归可以直接由两个原始输入学会异或。
        why:
          en: The sigmoid only rescales a linear score, and no straight line separates XOR.
          zh: Sigmoid 只是对线性得分作单调变换，而任何直线都分不开异或。
      - true: true
        group: layers
        text:
          en: A network's hidden layers add power only if their activations are non-linear.
          zh: 只有激活函数是非线性的，隐藏层才能增强网络的表达能力。
        why:
          en: Linear layers in a row multiply out to a single linear layer.
          zh: 多个线性层复合之后，仍然只是一个线性层。
      - true: false
        group: layers
        text:
          en: The model with the highest accuracy on its training data is always the best choice for new data.
          zh: 训练集上准确率最高的模型，用于新数据时也一定最好。
        why:
          en: A flexible model can memorise its training data, as KNN with K = 1 does. Compare models on held-out data.
          zh: 复杂的模型可以记住训练数据，K = 1 的 KNN 就是如此。应当在未参与训练的数据上比较模型。
