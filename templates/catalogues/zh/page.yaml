mark: "<marks> 分"
marks: "<marks> 分"
numbering: "第 <page> 页，共 <pages> 页"
name: "姓名"
id: "学号"
version: "<version> 卷"
answer: "答案"
answer-to: "第 <part> 题的答案"
stored-answer: "你目前的答案是“<typed>”。只要不勾选，就保持不变。"
no-mathml: 此浏览器无法排版公式，根号、分数和指数可能显示有误。请用较新的 Chrome、Edge、Firefox 或 Safari 打开本页。
reveal:
  start: 逐步显示解析
  back: 上一步
  next: 下一步
  large: 大字号
  all: 全部显示
  keys: 按键：→ 下一步，← 上一步，Esc 全部显示
offline:
  hand-in: 提交答案
  how: 本页面不会发送任何内容。请把答案保存为文件，或复制成一行答案码，再按老师的要求提交。
  save: 保存答案文件
  copy: 复制答案码
  line: 答案码
  clear: 清除我的草稿
  clear-sure: "要从此浏览器中删除 <id> 的全部答案吗？如果还需要，请先保存或复制。"
  cleared: 草稿已从此浏览器中删除。
  kept: 草稿已保存在此浏览器中，但尚未提交。如果是公用电脑，请在提交后清除草稿。
  unkept: 此浏览器无法保存草稿。关闭页面前请先保存答案文件。
  whose: "这是 <id> 的答案。共 <parts> 小题，其中 <blank> 题未作答。"
  saved: "请在下载内容中找到 <file> 并提交。如果找不到，说明此浏览器无法保存文件，请改为复制上面的答案码。若改动了答案，请重新保存。"
  copied: 已复制。请把整行答案码粘贴到老师指定的位置。
  selected: 请复制上面的整行答案码，粘贴到老师指定的位置。
  no-script: 当前的查看方式不运行页面脚本，在这里输入的内容无法保存。请在电脑上用较新的浏览器打开本文件，或把答案写在纸上。
  who: 每个人题目中的数字都不同。请输入学号，打开你自己的题目。
  open: 打开我的题目
  unknown: 没有这个学号的题目。请核对学号（包括开头的 0），或询问老师。
  not-you: 不是你的学号？
  needs-script: 当前的查看方式不运行页面脚本（例如 iPhone 的文件预览），无法打开题目。请在电脑上用较新的浏览器打开本文件，或向老师索取你自己的题目文件或链接。
  old-browser: 浏览器版本过旧，无法打开题目。请使用较新的 Chrome、Edge、Firefox 或 Safari。
options: "可选：<options>"
between-options: "、"
bad-formula: "无法解析公式 <formula>（<cause>）。请在题目文件中改正它的 LaTeX。"
template:
  no-folder: "<folder>：找不到这个模板文件夹。请改正名称，或去掉这项设置以使用默认模板。"
  broken: "<file> 第 <line> 行：<cause>。请改正该模板，或将其删除以使用默认模板。"
  broken-somewhere: "<file>：其中有模板无法使用（<cause>）。请改正该模板，或将其删除以使用默认模板。"
  not-found: "找不到模板 <name>"
  no-wording: "当前版本的程序中没有 <name> 这一项"
  not-utf8: "<file> 第 <line> 行：模板不是 UTF-8 编码。请以 UTF-8 编码重新保存。"
pdf:
  no-typst: "生成 PDF 需要 typst 包，但它尚未安装（ARM 版 Windows 没有这个包）。请运行 `pip install typst`，或改用 html 格式并在浏览器中打印。"
  no-glyph: "<document>：现有字体都不含 <characters>。请把含有该字符的字体（.ttf 或 .otf）放入模板文件夹下的 `fonts` 文件夹，或改用 html 格式。"
tree:
  lead: 在每个节点上点选即可构建决策树，也可以在下方直接输入。
  root: 根节点
  choose: 请选择…
  split: 划分属性
  leaf: 叶节点
  own-text: 上面的选项无法完整显示你输入的内容。答案以输入的文字为准；再次点选会替换这些文字。
