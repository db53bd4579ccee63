fine: "<file>：通过；<note>"
surviving: "<percent> 的抽取结果适合出题。"
redrawn: "其余之中有 <percent>：<flaw>。"
waived: "已豁免的错误做法 <mistake> 在 <percent> 的数据上也能得分。"
passed: "共检查 <count> 道题，全部通过。可用 `tutor show ID --solution` 查看；自己的题目请加上 --bank 和所在文件夹。"
failed: "共检查 <count> 道题，<failed> 道需要修改。改好后请再次运行 `tutor check`。"
nothing: "<places> 中没有题目文件。可用 `tutor new ID` 新建一个。"
untrue: "打印出的算式 <sum> 不等于 <step> 的值。请换一种方式书写公式。"
bad-id: "<id> 不能用作 id。请只用文字、数字和连字符，例如 mean-error。"
exists: "<file> 已经存在。请换一个 id，或直接编辑该文件。"
id-in-bank: "内置题库中已有题目 <id>。请换一个 id。"
written: "已写入 <file>。可用 `tutor show <id> --bank . --solution` 查看，修改后用 `tutor check <file>` 检查。"
starter:
  top: "题目文件里不写答案和解析，二者都由步骤自动算出。"
  question: "<name> 是抽取的值或情境用词；$...$ 是 LaTeX。在 { } 中，含英文逗号的文字要加引号。"
  stories: 每位学生会分到其中一个情境。
  draw: 因人而异的数据。组合数最好不少于 1000。
  require: 反复抽取，直到这些条件成立，且列出的错误做法都得不到分。
  steps: 每个公式都可以使用抽取的值和它前面的步骤。
  mistakes: 学生的答案若由这个公式得出，就会看到这段提示。
  least: 不可能的值不能用于后续小题的给分
  parts: 要提问的步骤，依次为第 a、b 等小题。
rare: "只有 <percent> 的抽取结果适合出题，最常见的原因是<flaw>。请调整取值范围。"
few: "不同的数据大约只有 <count> 组。请扩大取值范围，使其达到 <fewest> 组。"
one-sided: "几乎每组数据第 <part> 小题的答案都相同。请在 balance 中写上该步骤。"
key-fails: "第 <part> 小题的参考答案（<answer>）得不到满分。请检查是否有选项重名。"
given-away: "题面中出现了第 <part> 小题的答案。请从文字中删去。"
unshown: "步骤用到了 <names>，但题目中似乎没有给出。缺了它学生无法作答，请把它写进题干或列在 columns 下。"
no-wording: "<rule> 缺少 <language> 的 <entry>。请补上。"
one-language: "只写了一种语言的文字会在两种语言下原样显示。所在行：<lines>。"
solver-fails: "求解器 <solver> 无法处理本题的取值（<cause>）。请对照 docs/problems.md 检查列表长度、名称和取值范围，或用 `tutor new ID --like PROBLEM` 从现成的题目改起。"
steps-fail: "本题无法用这些取值求解或显示（<cause>）。请检查取值的类型和大小。"
impossible: "<step> 的结果是 <value>，这是不可能的值。请检查取值范围，以及它的 least、most 和 whole。"
idle: "<name> 在本题中没有对应项。请检查拼写，或将其删去。"
slow: "本题抽取较慢，只检查了 <count> 组数据。请缩短列表或放宽条件。"
disputed: "SymPy 算出的 <step> 与本程序的结果不一致。请改写其公式，在此之前不要布置这道题。"
