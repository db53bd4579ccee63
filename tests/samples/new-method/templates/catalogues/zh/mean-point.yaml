topic: 聚类
title: 均值点
form: {name: 均值, how: 求各行的均值。}
options: {times: 乘以}
sample: {data: "x,y\n1,2\n7,9"}
rules:
  mean: {label: <feature> 的均值, idea: 先求和，再除以个数。, ask: 求 <feature> 的均值。}
