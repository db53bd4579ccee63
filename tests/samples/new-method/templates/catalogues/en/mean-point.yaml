topic: Clustering
title: The mean point
form: {name: Mean, how: Finds the mean of the rows.}
options: {times: Multiply by}
sample: {data: "x,y\n1,2\n7,9"}
rules:
  mean: {label: Mean of <feature>, idea: Add and divide., ask: Find the mean of <feature>.}
