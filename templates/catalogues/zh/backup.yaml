done: 已写入 <file>，含 <assignments> 次作业、<students> 名学生。其中有全部参考答案、成绩和链接，请勿外传，并在另一块磁盘上存一份。
restored: 已恢复到 <folder>，含 <assignments> 次作业、<students> 名学生。成绩和链接与备份时相同。
suffix: <file>：备份是 zip 文件，文件名请以 .zip 结尾。
inside: <file> 位于 <folder> 之内，会随它一起丢失。请把备份放在别处。
skipped: 以下是链接或特殊文件，未包含在备份中：<files>。
too-large: <file> 超出了备份的大小限制：最多 <files> 个文件、<size> GB，解压后不超过自身大小的 200 倍。
no-room: 磁盘空间不足，放不下 <file> 的全部内容。未恢复任何内容。
damaged: <file> 已损坏，或者不是备份文件。未恢复任何内容。
not-one: <file> 不是课程的备份。未恢复任何内容。
bad-name: <file> 中含有“<name>”，正常的备份不会有这一项。未恢复任何内容。
in-the-way: <folder> 已存在，而恢复不会覆盖任何文件。请指定一个新文件夹。
swapped: 请先写备份文件 <file>，再写要恢复到的新文件夹。未恢复任何内容。
no-pages: <name> 的记录已恢复，但页面未能生成：<cause>
