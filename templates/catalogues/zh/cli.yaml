file-in-use: <file>：<cause>。如果该文件正在 Excel 等程序中打开，请先关闭；否则请换一个有写入权限的位置，然后重新运行命令。
file-failed: <file>：<cause>。请解决该问题后重新运行命令。
written: 已写入 <file>。
list-next: 接下来可以用 `tutor show <problem>` 查看一道题，或用 `tutor generate` 生成作业。
solution-next: 查看解析：<command>
practise-next: 继续练习同类题：<command>
solve-next: 如需带图的页面，请加上 --out solution.html 或 --out solution.pdf。
open-next: 打开该文件即可查看解题过程。
not-ours: <file> 已存在，未被覆盖：它不是先前生成的同类文件，或已被改动过。请另取一个名字，或先删除该文件。
other-format: <file>：扩展名与 <format> 格式不符。请修改其中一个。
seed-and-original: 随机种子和原文例题只能选其一。
