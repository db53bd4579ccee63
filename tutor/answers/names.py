"""This module reads answers that are names (classes, attributes, points) or letters of statements."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tutor.answers.spelling import LONGEST, Rewrites, same_width, without_latex
from tutor.language.text import HAN

# Names are compared atom by atom, so P1 is no part of P10, nor "ham" of "shame".
Atoms: TypeAlias = tuple[str, ...]
Spellings: TypeAlias = Mapping[str, Sequence[str]]

_NUMBER = re.compile(r"([-−]?\d+(?:\.\d+)?(?:e[-+]\d+)?)(?:/([1-9]\d*))?")
_ATOM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_\u2e80-\u9fff]+|\S")
_SUBSCRIPT = re.compile(r"[_^]\{(\w+)\}|\^\{?\((\d+)\)\}?|(?<=\w)_")
_INEQUALITIES = str.maketrans({"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">="})


def fold_name(text: str) -> str:
    """Return a name without its case, width, invisible marks, subscripts or extra spaces: Ｐ₁ is p1."""
    return _plain(text).casefold()


def _plain(text: str) -> str:
    text = same_width(text).translate(_INEQUALITIES)
    text = _SUBSCRIPT.sub(lambda found: found[1] or found[2] or " ", without_latex(text))
    return re.sub(r"(?<=\b[A-Za-z]) (?=\d)", "", " ".join(text.split()))


def _atoms(text: str) -> Atoms:
    """Return the words and signs of a text. A spreadsheet may have turned the class 1 into 1.0."""
    return tuple(re.sub(r"(?<=\d)\.0+$", "", atom) for atom in _ATOM.findall(text))


def _phrases(words: str) -> frozenset[Atoms]:
    return frozenset(_atoms(phrase.replace("_", " ")) for phrase in words.split())


_NOUNS = _phrases(
    "class classes category label point points sample samples model classifier attribute feature option"
    " options statement statements email emails e-mail mail message neighbour neighbours neighbor"
    " neighbors 类 类别 点 样本 模型 分类器 属性 特征 选项 邮件 近邻 邻居 号 项"
)
_FILLER = _NOUNS | _phrases(
    """, ; / + & ┋ | . ! ? ' " * # ( ) [ ] { } and 和 与 及 以及 跟 还有
    the a an it it's its this is are be should will would as to on by of my we i_choose i_pick i_think
    i_select i_would i'd choose chooses pick picks select selects use split predict predicts predicted
    prediction classify classified belongs answer ans result final nearest closest root node better best only
    both choice go_with wins winner preferred used chosen selected probably more_likely most_likely then →
    我 选 选择 应 应该 该 此 这 这封 它 为 是 的 属于 归为 划分 分类 判 判为 判断 判定 预测 答 答案 结果 最近
    最近邻 根 根节点 根结点 作为 按 用 使用 认为 更好 较好 更优 最优 最好 只有 以 根据 进行 最终 综上 吧
    最大 最高 更合适 最合适 第 个点 答案是 结果是 预测是 应该是 类别是"""
)
# The count in "3 nearest" is not the point P3.
_FILLER |= _phrases(" ".join(f"{k}_nearest {k}_closest {k}近邻 这{k}个点" for k in range(1, 10)))
_FILLER |= _phrases(" ".join(f"这{k}个点" for k in "两三四五六七八九"))
_DOUBT = re.compile(
    r"\b(?:or|either|nor|neither|not|no|non|never|cannot|except|but|unless|without|maybe|perhaps|wrong|false"
    r"|incorrect|worse|worst|(?:reject|exclud|eliminat|discard)\w*|loser|f[au]rthest)\b|n't"
    r"|[或不非没无否错差≠]|还是|要么|除了|排除|淘汰|最远|!$"
)
_REASON = re.compile(r"\b(?:because|since|as it|which has|with the)\b| - it\b|因为|由于", re.IGNORECASE)
_CONCLUSION = re.compile(r"(.*)(?:\b(?:so|thus|hence|therefore)\b|所以|因此|[故∴→⇒]|[-=]>)", re.IGNORECASE)
_LABEL = re.compile(r"(.*)(?:[:=是为]| - (?=\D)|\b(?:is|are|as)\b)(?=.*[^ .])", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"\bor\b|或|还是", re.IGNORECASE)
_CONTRAST = re.compile(
    r"(.+?)(?:[,;(] ?(?:and |but )?(?:not\b|不是)| rather than |而不是|而非)(.+)", re.IGNORECASE
)
# Two names with a dash between them are a range, but three are a list.
_RANKING = re.compile(r"\w+(?: ?[-<] ?\w+){2,}")


class _Forms(NamedTuple):
    exact: Atoms
    folded: Atoms
    short: list[Atoms]


@lru_cache(maxsize=4096)  # each student has other options, but they share their names
def _forms_of(name: str) -> _Forms:
    folded = _atoms(fold_name(name))
    return _Forms(_atoms(_plain(name)), folded, list(_short_forms(folded)))


class _Options:
    """This holds every spelling of every option."""

    def __init__(self, spellings: tuple[tuple[str, tuple[str, ...]], ...]) -> None:
        names = [(option, _forms_of(name)) for option, known in spellings for name in known]
        folded = [(option, name.folded) for option, name in names if name.folded]
        self._exact = _unshared([(option, name.exact) for option, name in names])
        self._given = {atoms for _, atoms in folded}
        derived = [(option, short) for option, name in names for short in name.short]
        self._loose = _unshared([*folded, *(pair for pair in derived if pair[1] not in self._given)])
        self._longest = max(map(len, [*self._given, *self._loose, *_FILLER]))

    def scan(self, text: str) -> Iterator[tuple[str | None, Atoms]]:
        """Yield each option named, with its atoms. Filler comes as "", and anything else as None."""
        words = _atoms(text)
        atoms = tuple(letter for word in words for letter in self._spelt_out(word, alone=len(words) == 1))
        folded, start = tuple(atom.casefold() for atom in atoms), 0
        while start < len(atoms):
            option, end = self._longest_match(atoms, folded, start)
            yield option, atoms[start:end]
            start = end

    def _longest_match(self, atoms: Atoms, folded: Atoms, start: int) -> tuple[str | None, int]:
        for end in range(min(len(atoms), start + self._longest), start, -1):
            piece = folded[start:end]
            if piece in self._loose or piece in self._given:
                # Options that differ only in case are told apart by it.
                return self._loose.get(piece) or self._exact.get(atoms[start:end]), end
            if piece in _FILLER:
                return "", end
        return None, start + 1

    def _spelt_out(self, atom: str, *, alone: bool) -> Sequence[str]:
        """Return the options in a run such as ACD, where each letter is one."""
        word = atom.casefold()
        if not word.isalpha() or (word,) in self._loose or len(set(word)) < len(word):
            return (atom,)
        is_filler = (word,) in _FILLER and not (alone or atom.isupper())
        is_word = is_filler or any(word in name for name in self._given)
        return atom if not is_word and all((letter,) in self._loose for letter in word) else (atom,)


def _unshared(pairs: list[tuple[str, Atoms]]) -> dict[Atoms, str]:
    owners: dict[Atoms, set[str]] = {}
    for option, atoms in pairs:
        owners.setdefault(atoms, set()).add(option)
    return {atoms: options.pop() for atoms, options in owners.items() if len(options) == 1}


def _short_forms(name: Atoms) -> Iterator[Atoms]:
    """Yield the short ways to type a name: B for Model B, 正常 for 正常邮件, 3 for P3, 1 for +1."""
    for noun in _NOUNS:
        if len(name) > len(noun) and noun in (name[: len(noun)], name[-len(noun) :]):
            yield name[len(noun) :] if name[: len(noun)] == noun else name[: -len(noun)]
    if len(name) == 2 and name[1].isdigit() and (name[0] == "+" or (name[0].isalpha() and len(name[0]) == 1)):
        yield name[1:]
    words = tuple(atom for atom in name if atom != "-")
    is_english = all(word.isascii() and word.isalpha() for word in words)
    if is_english and len(words) > 1 and "-" not in (name[0], name[-1]):
        yield from (words, ("".join(words),), _atoms("-".join(words)))


_options = lru_cache(maxsize=256)(_Options)


def read_names(text: str, spellings: Spellings) -> tuple[str, ...] | None:
    """Return the options named, in the order typed, or None if the text doubts them or says more.

    `spellings` maps each option's id to all its names.
    """
    if len(text.strip()) > LONGEST:
        return None
    options = _options(tuple((option, tuple(names)) for option, names in spellings.items()))
    if by_value := _named_by_value(text, spellings):
        return by_value
    text = _plain(text)
    names = _names_in_sentence(text, options) or _only_names(text, options) or _before_not(text, options)
    if not names and _RANKING.fullmatch(text):
        return _only_names(re.sub("[-<]", ",", text), options)
    return names


def _named_by_value(text: str, spellings: Spellings) -> tuple[str, ...]:
    """Return the option with this value, where the options are numbers: 74.50 and (74+75)/2 are both 74.5."""
    if not all(_NUMBER.fullmatch(option) for option in spellings):
        return ()
    from tutor.answers.reader import read_answer  # slow to import, and a sheet does not need it

    reading = read_answer(re.sub(r"^[^\d(]*(?:<=|≤)", "", text))
    if reading is None or reading.before not in (None, reading.value):
        return ()
    numbers = filter(None, map(_NUMBER.fullmatch, spellings))
    values = {one[0]: float(one[1].replace("−", "-")) / float(one[2] or 1) for one in numbers}
    close = [option for option, value in values.items() if math.isclose(value, reading.value)]
    # Long numbers can all be close, and classes such as 1/2 and 2/4 are told apart only by their spelling.
    named = [option for option in close if values[option] == reading.value] or close
    return tuple(named) if len(named) == 1 else ()


def _before_not(text: str, options: _Options) -> tuple[str, ...] | None:
    """Return the names before the "not" of "spam, not normal"."""
    found = _CONTRAST.fullmatch(text)
    if found is None:
        return None
    chosen, denied = _names_in_sentence(found[1], options), _only_names(found[2], options)
    return chosen if chosen and denied and set(chosen).isdisjoint(denied) else None


def _only_names(text: str, options: _Options) -> tuple[str, ...] | None:
    named = []
    pieces, after_name = options.scan(text), False
    for option, atoms in pieces:
        if after_name and not option and atoms == ("(",):
            option = _bracket_after_name(pieces)
        if option is None:
            return None
        named.append(option)
        after_name = bool(option)
    return tuple(dict.fromkeys(filter(None, named))) or None


def _bracket_after_name(pieces: Iterator[tuple[str | None, Atoms]]) -> str | None:
    """Read a note such as "(gain 0.247)". Return its one option or "", or None if it is in doubt."""
    words: list[str] = []
    named: set[str] = set()
    depth = 1
    for option, atoms in pieces:
        depth += atoms.count("(") - atoms.count(")")
        if depth == 0:
            return None if len(named) > 1 or _DOUBT.search(" ".join(words).lower()) else "".join(named)
        # In "P1 (2)" the number is a distance, not P2.
        if option and not atoms[0][0].isdigit():
            named.add(option)
        else:
            words += atoms
    return None


def _names_in_sentence(text: str, options: _Options) -> tuple[str, ...] | None:
    """Return the names after a label or a "so", or before a "because"."""
    if not _ALTERNATIVE.search(text):
        text = _REASON.split(_conclusion(text, options))[0]
    label = _LABEL.match(text)
    if label and _is_label(label[1].strip(), options):
        return _only_names(text[label.end() :], options) or _only_names(text, options)
    return _only_names(text, options)


def _conclusion(text: str, options: _Options) -> str:
    """Return what the text concludes. `A, A, B → A` concludes from a vote, but `P1 → P4 → P6` is a list."""
    found = _CONCLUSION.match(text)
    if found is None:
        return text
    conclusion, before = text[found.end() :], _only_names(found[1], options)
    goes_on = before and not set(_only_names(conclusion, options) or ()) <= set(before)
    return text if goes_on else conclusion


def _is_label(words: str, options: _Options) -> bool:
    """Return whether the text names no option. It may hold a number ("K = 3"), an article or 是."""
    pieces = list(options.scan(words))
    names = [atoms for option, atoms in pieces if option]
    is_only_names = names and all(atoms in names or not atoms[0].isalpha() for _, atoms in pieces)
    if is_only_names or _DOUBT.search(words.lower().replace("是否", "")):
        return False
    return all(atoms in (("a",), ("是",), ("否",)) or atoms[0].isdigit() for atoms in names)


# A form exports each ticked statement in full, so the text may be far longer than a typed answer.
_LONGEST_EXPORT = 5000
_NONE = re.compile(
    r"(?:answer|答案?)?\W*(?:none(?: of (?:them|these|the above))?(?: (?:is|are) (?:true|correct|right))?"
    r"|neither|nothing|all (?:are )?(?:false|wrong)|无|没有|没有正确的?(?:选项)?"
    r"|(?:以上)?(?:都|均|全)(?:不对|不正确|不选|不是|错误?)|∅|\{ ?\})\.?"
)
_ALL = re.compile(
    r"all(?: of (?:them|these|the above))?(?: (?:are )?(?:true|correct))?\.?"
    r"|全选|全部|(?:以上)?[都均全](?:对|正确)\.?"
)
_TRUE = "true|correct|right|yes|正确|对|是|[t√✓✔]"
_FALSE = "false|wrong|incorrect|no|不正确|不对|错误|错|否|[f*✗✘]"
_VERDICT = re.compile(
    rf"\(?([a-z])(?: is |[ .:=)-]+|(?![a-z]))\(?(?:({_TRUE})|{_FALSE})(?!(?<=[a-z])[a-z])\)?(?:[ ,;.┋]|and)*"
)
_AFFIRMED = r"(?i:\b(?:true|correct|right)\b|(?<!不)(?:正确|对)的?有?|[✓✔]$)"
_DENIED = r"(?i:false|wrong|incorrect|不正确|不对|错误?)"
# "A, C are true; B is false" and "True: A, C; false: B" both become "A, C, not B".
_as_contrast = Rewrites(
    _AFFIRMED,
    (rf"({_AFFIRMED})[ ,;.]*([^:]+?){_DENIED}的?\W*$", r"\1, not \2"),
    (rf"[ ,;.]+{_DENIED}(?:的[是有]:?|:)", ", not "),
    (_AFFIRMED, " "),
)


def read_letters(text: str, letters: str) -> frozenset[str] | None:
    """Return the letters ticked, or None if the text is blank, is unsure, or has a letter not on offer."""
    if len(text) > _LONGEST_EXPORT:
        return None
    folded, offered = fold_name(text), {letter.casefold(): letter for letter in letters}
    if _NONE.fullmatch(folded):
        return frozenset()
    if _ALL.fullmatch(folded):
        return frozenset(letters)
    ticked = _judged_one_by_one(folded, offered)
    if ticked is None:
        spellings = {letter: [letter] for letter in offered}
        ticked = read_names(_as_contrast(_plain(text)), spellings) or _exported(text, letters.upper())
    return None if ticked is None else frozenset(offered[letter] for letter in ticked)


def _judged_one_by_one(text: str, offered: Mapping[str, str]) -> Sequence[str] | None:
    """Return the true ones in "A true, B false" or A对B错."""
    verdicts = _VERDICT.findall(text)
    judged = {letter for letter, _ in verdicts}
    is_whole = verdicts and not _VERDICT.sub("", text)
    if not is_whole or len(judged) < len(verdicts) or not judged <= offered.keys():
        return None
    return [letter for letter, true in verdicts if true]


def _exported(text: str, letters: str) -> Sequence[str] | None:
    """Return the letters of statements written in full, as in A.过拟合┋C.欠拟合 or "A. It overfits, C. …"."""
    text = " ".join(same_width(text.strip().replace("\n", "┋").replace("、", ".")).split())
    joint = "┋" if "┋" in text else rf"[,;|]|(?<=[{HAN}.]) "
    start, *pieces = re.split(rf"(?:^|{joint}) ?[(\[]?([A-Z])[.:)\]](?= ?[^ ,;┋])", text)
    ticked, statements = pieces[::2], pieces[1::2]
    if start or not ticked or not set(ticked) <= set(letters):
        return None
    # One that starts with "or", is a bare letter or holds another's marker was typed, not exported.
    unclear = (
        rf"^\W*(?:or\b|或|还是|[A-Z](?:\W*$|不|错)|(?i:{_FALSE})\W*$)"
        rf"|(?:\bor |或者?)[(\[]?[{letters}](?:[.:)\]] ?\S|\W*$)"
    )
    unclear += "" if "┋" in text else rf"| [(\[]?[{letters}][.:)\]] ?\w"
    is_typed = any(re.search(unclear, statement) for statement in statements)
    return None if is_typed else [letter.lower() for letter in ticked]
