"""Spellings with their model-labelled values. The values are worked out here with `math`."""

from math import e, exp, log, log2, pi, sqrt

import pytest

from tutor.answers.reader import is_blank, read_answer

ENTROPY = -0.4 * log2(0.4) - 0.6 * log2(0.6)

# Spellings are parted by ¦ or a new line.
SPELLINGS = [
    (
        0.774,
        r"""
        0.7740 ¦ 00.774 ¦ '0.774 ¦ "0.774" ¦ “0.774” ¦ **0.774** ¦ `0.774` ¦ 0.774! ¦ 0.774? ¦ 0.774， ¦ 0·774
        0. 774 ¦ 0，774 ¦ 0{,}774 ¦ ٠٫٧٧٤ ¦ 𝟎.𝟕𝟕𝟒
        0点774 ¦ 零点七七四 ¦ 〇点七七四 ¦ 零點柒柒肆 ¦ 0.774… ¦ 0.774……
        774‰ ¦ 千分之774 ¦ 千分之七百七十四
        万分之七千七百四十 ¦ 百分之七十七点四 ¦ 77.4 percent ¦ 77.4 per cent
        77.4(%) ¦ 77.4﹪ ¦ 77,400% ¦ zero point seven seven four ¦ seventy-seven point four percent
        the answer is 0.774 ¦ The answer is: 0.774. ¦ Ans. 0.774 ¦ ans=0.774 ¦ It's about 0.774 ¦ I get 0.774
        precision 0.774 ¦ Precision: 77.4% ¦ F1 0.774 ¦ F₁=0.774 ¦ F1-score: 0.774 ¦ P(S|W) 0.774 ¦ AUC≈0.774
        精确率是0.774 ¦ 精确率0.774 ¦ 后验概率约为77.4%
        答：0.774 ¦ 答案是 0.774 ¦ 解得0.774 ¦ 结果等于0.774。
        非垃圾邮件的概率为0.774 ¦ 基尼不纯度为0.774 ¦ 归一化后是0.774 ¦ 第一个点的距离是0.774 ¦ 大概0.774吧
        P(not spam | w) = 0.774 ¦ P(x > 3) = 0.774 ¦ P(垃圾|中奖)＝0.774
        P(A or B) = 0.774 ¦ p ≈ 0.774 ¦ p := 0.774
        The probability that it is spam is approximately 0.774 ¦ p == 0.774
        p ~= 0.774 ¦ p ≒ 0.774 ¦ => 0.774
        P(垃圾邮件|W)约0.774
        (a) 0.774 ¦ b) 0.774 ¦ 1a: 0.774 ¦ 1c. 0.774
        ①0.774 ¦ ∴ P = 0.774 ¦ so 0.774 ¦ 所以P=0.774 ¦ approx. 0.774
        0.774 (3 d.p.) ¦ 0.774 (3dp) ¦ 0.774 to three decimal places ¦ 0.774 (rounded) ¦ 0.774 (3 s.f.)
        0.774（保留三位小数） ¦ 0.774（保留小数点后3位） ¦ 0.774(四舍五入) ¦ 0.774（精确到0.001） ¦ 0.774左右
        0.774, so it is spam ¦ 0.774，所以是垃圾邮件
        0.774 (spam) ¦ 0.774 by Bayes' rule ¦ 0.774 is the answer
        0.774, so it is not spam ¦ 77.4% chance ¦ 0.774 (77.4%) ¦ 0.774 or 77.4% ¦ 0.774，即77.4% ¦ 0.774 (F1)
        24/31 → 0.774 ¦ 24/31 ~ 0.774 ¦ 24/31, i.e. 0.774 ¦ 24/31, which is about 0.774 ¦ 24/31 (≈0.774)
        24/31（约0.774） ¦ 24/31，约为0.774 ¦ P(W) = 0.31, so P(S|W) = 0.774 ¦ F1 = 2PR/(P+R) = 0.774
        P = 1 - P(N|W) = 1 - 0.226 = 0.774 ¦ P = 0.24/P(W) = 0.774
        当K=3时，准确率为0.774 ¦ for k = 3, p = 0.774
        TPR at threshold 0.5 is 0.774 ¦ 阈值为0.5时TPR=0.774 ¦ $P(S \mid W) \approx 0.774$ ¦ \boxed{P = 0.774}
        \mathbf{0.774} ¦ \[ 0.774 \] ¦ \text{Answer: } 0.774 ¦ 7.74E-1 ¦ 7.74 e-1 ¦ 7.74e(-1) ¦ 7.74X10^-1
        7.74*10**-1 ¦ 7.74×10-¹ ¦ 7.74乘以10的负1次方 ¦ 7.74\times 10^{-1}
        """,
    ),
    (
        24 / 31,
        r"""
        24 ÷ 31 ¦ 24\div31 ¦ 24除以31 ¦ 24 over 31 ¦ 24 divided by 31 ¦ 24 out of 31 ¦ ²⁴⁄₃₁ ¦ 24∕31 ¦ 24./31
        \displaystyle\frac{24}{31} ¦ \tfrac {24} {31}
        {24 \over 31} ¦ \left[\frac{24}{31}\right] ¦ 24/31 (0.774)
        24/31（77.4%） ¦ 0.774 (24/31) ¦ 24/31 or 0.774 ¦ 24/31, 0.774 ¦ 0,24/0,31 ¦ 24%/31% ¦ 0.8x0.3/0.31
        0.8乘以0.3除以0.31 ¦ 0.8·0.3/0.31 ¦ {0.24}/[0.24+0.07] ¦ 一减三十一分之七 ¦ 0.31分之0.24 ¦ 2,400/3,100
        (0.24+0.07)分之0.24
        \Big(\frac{24}{31}\Big) ¦ \begin{aligned} p &= 0.24/0.31 \\ &= 24/31 \end{aligned}
        """,
    ),
    (
        log2(3),
        r"""
        log2 3 ¦ log 2 3 ¦ log 2(3) ¦ LOG2(3) ¦ log_2(3)
        log_{2}{3} ¦ log_(2)(3) ¦ \log_23 ¦ log₂(3) ¦ log₂ 3
        \mathrm{log}_2 3 ¦ \operatorname{log}_{2}\left(3\right) ¦ log(3, 2)
        =LOG(3,2) ¦ log(2)3 ¦ lb 3 ¦ log3
        ln3/ln2 ¦ log3/log2 ¦ \frac{\ln3}{\ln2}
        以2为底3的对数 ¦ 以二为底三的对数 ¦ log以2为底3 ¦ log base 2 of 3
        log_e(3)/loge(2) ¦ log_10 3/log₁₀2 ¦ log4(9) ¦ log_{4} 9 ¦ 2log2√3 ¦ -log2 1/3 ¦ log2(3) (bits)
        """,
    ),
    (
        ENTROPY,
        r"""
        -2/5 log2 2/5 - 3/5 log2 3/5 ¦ -2/5log(2/5)-3/5log(3/5)
        2/5 log 5/2 + 3/5 log 5/3 ¦ -0.4log0.4-0.6log0.6
        -0.4log20.4-0.6log20.6 ¦ -(0.4×log₂0.4＋0.6×log₂0.6) ¦ -⅖log₂⅖-⅗log₂⅗ ¦ -0,4*log(0,4)-0,6*log(0,6)
        -0·log(0) - 0.4 log 0.4 - 0.6 log 0.6 ¦ -0/5*log2(0/5)-2/5*log2(2/5)-3/5*log2(3/5)
        -\left[\frac25\log_2\frac25+\frac35\log_2\frac35\right] ¦ -.4*LOG(.4,2)-.6*LOG(.6,2)
        Ent(D) = -Σ p log2 p = -2/5·log_2(2/5) - 3/5·log_2(3/5) bits
        """,
    ),
    (
        sqrt(13),
        r"""
        √ 13 ¦ sqrt13 ¦ SQRT(13) ¦ sqrt 13 ¦ sqrt[13] ¦ \sqrt{13} ¦ root 13 ¦ the square root of 13 ¦ 根号十三
        根号下4+9 ¦ 根号(2的平方加3的平方) ¦ 13的平方根 ¦ 13开根号 ¦ 13^0.5 ¦ 13**(1/2) ¦ 13^½ ¦ pow(13, 0.5)
        √((1-3)²+(2-5)²) ¦ sqrt(2 squared plus 3 squared) ¦ \sqrt{(-2)^2+(-3)^{2}} ¦ root(13, 2) ¦ √13 units
        d(P1, Q) = √13 ¦ 点1到点2的距离为根号13 ¦ 13的二分之一次方 ¦ √13个单位 ¦ √13 (3.606) ¦ ||x - y|| = √13
        """,
    ),
    (35 ** (1 / 3), r"∛35 ¦ ³√35 ¦ cbrt(35) ¦ 三次根号35 ¦ cube root of 35 ¦ root(35,3) ¦ \sqrt[3]{27+8}"),
    (2 / sqrt(5), r"五分之二倍根号五 ¦ 根号5分之2 ¦ 2√5/5 ¦ \frac2{\sqrt5} ¦ \frac{2\sqrt5}5 ¦ 2/‖w‖ = 2/√5"),
    (1 / sqrt(8), "1/2√2 ¦ 2根号2分之1 ¦ 1/2sqrt(2)"),
    (1 / (2 * pi), r"1/2π ¦ 1/2pi ¦ 1/(2*PI()) ¦ \frac1{2\pi} ¦ 2π分之1"),
    (exp(-0.5), r"e^-0.5 ¦ e⁻¹ᐟ² ¦ \mathrm{e}^{-1/2} ¦ \exp\left(-\frac12\right) ¦ e的负0.5次方 ¦ 1/√e"),
    (
        1.5,
        r"""
        1 1/2 ¦ 1½ ¦ 1 ½ ¦ 1\frac{1}{2} ¦ 1又1/2 ¦ 一又二分之一 ¦ one and a half ¦ three halves ¦ 1,5 ¦ 1,50
        1/2(1+2) ¦ (1/2)3 ¦ |1-2|+|0.5| ¦ abs(-1.5) ¦ \left|-\frac32\right| ¦ 1 - -0.5 ¦ max(1.5, 1) ¦ 1.5cm
        """,
    ),
    (
        -1.5,
        "-1 1/2 ¦ -1½ ¦ 负一点五 ¦ minus 1.5 ¦ negative one point five ¦ — 1.5 ¦ '-1.5 ¦ b = -3/2 ¦ 3 x -0.5",
    ),
    (2 / 3, r"0.\overline{6} ¦ 0.\dot{6} ¦ 0.6̇ ¦ 0.(6) ¦ 0.66 recurring ¦ 0.6循环 ¦ two thirds ¦ two-thirds"),
    (5 / 6, r"0.8\overline{3} ¦ 0.8\dot3 ¦ 0.833 repeating"),
    (8 / 11, r"0.\overline{72} ¦ 0.\dot{7}\dot{2}"),
    (4 / 9, "三分之二的平方 ¦ ⅔² ¦ (2/3) to the power of 2"),
    (0.5, "一半 ¦ half ¦ a half ¦ one half ¦ 50 % ¦ 2⁻¹ ¦ 1/2 (0.5) ¦ 百分之五十"),
    (0.25, "1/2(0.5) ¦ (0.5)(0.5) ¦ 0.5(0.5) ¦ a quarter"),
    (1414, r"1,414 ¦ 1 414 ¦ 1\,414 ¦ 1,414.0 ¦ 1{,}414 ¦ 一千四百一十四 ¦ 1414."),
    (8, "八 ¦ eight ¦ 8个 ¦ 8 emails ¦ TP = 8 ¦ 2的三次方 ¦ 2的立方 ¦ 2 cubed ¦ 共8人 ¦ 8 samples."),
    (10005, "一万零五"),
    (250, "二百五 ¦ 两百五十"),
    (0, "零 ¦ zero ¦ -0 ¦ 0% ¦ 0·log(0) ¦ 0log0 ¦ -1*log2(1)-0*log2(0) ¦ 0 bits"),
    (log2(23), "log23 ¦ log 23"),
    (log(2) / 2, "ln2/2 ¦ ln 2 / 2 ¦ ln√2"),
    (2 * e, "2e ¦ 2*e"),
]
UNREADABLE = r"""
    0.774 or 0.775 ¦ 0.77 or 0.774 ¦ 24/31 or 7/31
    24/31 or 0.8 ¦ 0.226 或者是 0.774 ¦ 0.226还是0.774 ¦ 0.226 0.774
    0.226; 0.774 ¦ 0.226、0.774 ¦ 0.226,0.774 ¦ 7/31,24/31
    0.226 and 0.774 ¦ p = 0.226 or p = 0.774 ¦ 1, 2 ¦ (2,4)
    p = 0.226, p = 0.774 ¦ p = 0.226 q = 0.774 ¦ p=0.226;q=0.774
    x = 2 y = 3 ¦ 精确率0.8召回率为0.774 ¦ 1,2,3
    precision is 0.8 and recall is 0.774 ¦ 0.226, p = 0.774 ¦ either 0.774 ¦ 0.774 (or 0.226) ¦ 0.774 or more
    0.7~0.774 ¦ 0.7 to 0.774 ¦ 0.7到0.774 ¦ [0.7, 0.8]
    0.774±0.1 ¦ 0.774+-0.001 ¦ +-0.774 ¦ \pm 0.774 ¦ +/-0.774
    not 0.774 ¦ it is not 0.774 ¦ it isn't 0.774 ¦ 不是0.774
    不等于0.774 ¦ p != 0.774 ¦ p ≠ 0.774 ¦ p \neq 0.774
    p >= 0.774 ¦ p ≤ 0.774 ¦ p < 0.774 ¦ at least 0.774
    less than 0.774 ¦ 大于0.774 ¦ 大于等于0.774 ¦ 至少是0.774
    0.774以上 ¦ 概率不是0.774 ¦ 不可能是0.774
    I don't think it is 0.774 ¦ 0.774 is wrong ¦ 0.774, no ¦ 0.774 (or less)
    less than or equal to 0.774 ¦ twice 0.774 ¦ sin(0.774) ¦ sin 0.774 ¦ 0.774 million ¦ 0.774 (squared)
    0.774的倒数 ¦ 0.774 (negative) ¦ 0.774x ¦ 2x+1 ¦ 2x - 1 ¦ x
    24:31 ¦ 3! ¦ 七八 ¦ 三四十 ¦ 0.774 = ¦ = ¦ p = ?
    (24/31] ¦ 24/31) ¦ () ¦ 24//31 ¦ *0.774 ¦ 0..774 ¦ .
    % ¦ 1e ^ ¦ \frac{24} ¦ sqrt() ¦ log ¦ |2 ¦ ln(3, 2) ¦ π2
    0/0 ¦ ln(-1) ¦ log(3, 1) ¦ (-8)^0.5 ¦ 0^-1 ¦ 1*log(0) ¦ inf ¦ ∞ ¦ 1e301 ¦ 2i ¦ #DIV/0! ¦ N/A ¦ 1.234,5
    entropy - 0.694 ¦ math.sqrt(2) ¦ eval("0.774") ¦ lambda: x ¦ 0.774 # comment ¦ 0.774②
    P = 0.226 or so P = 0.774 ¦ 0.774, 0.226 ¦ 0.774 (spam), 0.226 (normal) ¦ spam: 0.226 normal: 0.774
"""


def parted(spellings):
    return [text.strip() for line in spellings.strip().splitlines() for text in line.split("¦")]


@pytest.mark.parametrize(
    ("value", "text"), [(value, text) for value, spellings in SPELLINGS for text in parted(spellings)]
)
def test_a_spelling_gives_its_value(value, text):
    assert read_answer(text).value == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize("text", parted(UNREADABLE))
def test_hedges_and_nonsense_are_unreadable(text):
    assert read_answer(text) is None


@pytest.mark.parametrize(
    ("text", "places"),
    [
        *[
            ("0.77", 2),
            ("0.770", 2),
            ("-0.77", 2),
            ("77%", 2),
            ("-77.4%", 3),
            ("百分之七十七", 2),
            ("零点七七", 2),
        ],
        *[
            ("6.8e-5", 6),
            ("6.8×10⁻⁵", 6),
            ("-6.8*10^(-5)", 6),
            ("774‰", 3),
            ("8", 0),
            ("1410", 0),
            ("80%", 1),
        ],
        *[
            ("p = 24/31 ≈ 0.77 bits", 2),
            ("77/100", None),
            ("0.7+0.07", None),
            ("√2", None),
            ("2*10^0.5", None),
        ],
    ],
)
def test_only_a_plain_number_has_places(text, places):
    assert read_answer(text).places == places


@pytest.mark.parametrize(
    ("text", "before"),
    [
        ("24/31 = 0.77", 24 / 31),
        ("P = 1/2 = 0.24/0.31 ≈ 77%", 24 / 31),
        ("24/31，约等于0.77", 24 / 31),
        ("24/31 is about 0.77", 24 / 31),
        ("24/31, so 0.77", 24 / 31),
        ("precision 24/31 = 0.77", 24 / 31),
        ("F1 = 0.77", None),
        ("e = 0.77", None),
        ("1/0 = 0.77", None),
        ("0.77", None),
    ],
)
def test_a_chain_keeps_the_value_before_its_last_link(text, before):
    reading = read_answer(text)
    assert (reading.value, reading.before) == pytest.approx((0.77, before))


@pytest.mark.parametrize(("base", "value"), [("2", log2(100)), ("e", log(100)), ("10", 2)])
def test_only_a_bare_log_takes_the_base_of_the_step(base, value):
    assert read_answer("log(100)", base).value == pytest.approx(value)
    assert read_answer("log(8, 2) + log2(8) + lg 10 + ln e", base).value == pytest.approx(8)


def test_zero_has_no_sign():
    assert str(read_answer("-0").value) == "0.0"


@pytest.mark.parametrize(
    "text", ["√" * 31 + "2", "-" * 499 + "1", "π" * 500, "1^" * 249 + "1", "1" + "%" * 499]
)
def test_nesting_without_brackets_is_limited_too(text):
    assert read_answer(text) is None


def test_the_longest_sum_is_read():
    assert read_answer("1+" * 249 + "1").value == 250


def test_blank_means_nothing_visible():
    assert all(map(is_blank, ["", " \t\r\n", "\u3000\u200b\ufeff"]))
    assert not any(map(is_blank, ["0", "?", "-"]))
