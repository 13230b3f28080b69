"""The forms of a question about the days ahead, once its days and its account are taken out."""

from enum import Enum, auto

from core.base.text import any_of, phrases_in
from core.dates.grammar.said import each_of
from core.words.forms import Forms


class Ask(Enum):
    SHOW = auto()  # the whole forecast
    LEFT = auto()  # what there will be
    LEFT_THEN = auto()  # the same, in words that look ahead only with a day beside them
    LOWEST = auto()
    LASTS = auto()  # whether it will last
    LASTS_THEN = auto()
    AFFORD = auto()  # whether it covers something, in words that can only be about money
    ENOUGH = auto()  # the same, in words that may be about milk or time


# One of these is in every form, so that most messages are turned away at once.
CUES = any_of(
    phrases_in(
        """afford, enough, cover, covered, swing, can, could, able, will, would, ill, going to,
        left, leftover, after, forecast, projection, projected, project, outlook, cash flow,
        cashflow, lowest, low, short, ahead, ok, good, last, risk, danger, shortfall, balance,
        够, 剩, 余, 起, 撑, 熬, 坚持, 预测, 预估, 现金流, 透支, 有多少, 最低, 最少, 花光, 花完,
        用完, 用光, 没钱, 见底, 有钱, 缺口, 月光, 吃土, 负, 用到, 花到, 多久"""
    )
)
# And so is one of these, since "can" and "would" are in all kinds of talk.
TOPICS = any_of(
    phrases_in(
        """i, we, ill, my, our, money, cash, cashflow, funds, balance, account, pay, paycheck,
        financial, much, enough, left, leftover, remaining, spare, covered, clear, bounce,
        shortfall, shortfalls, lowest"""
    )
)
RESPELT = {
    **each_of("aford, affort, affrod, afforf, affored, affoard, offord, afrod", "afford"),
    **each_of("enuf, enuff, enought, enogh, enoug, enouhg, enugh, enoguh, sufficient", "enough"),
    **each_of("forcast, forecasts, forecst, forcaste, forceast", "forecast"),
    **each_of("balence, ballance, balnce, bal, balances", "balance"),
    **each_of("wil, wll, wiil", "will"),
    **each_of("hav, hve, ahve", "have"),
    **each_of("mony, moeny, $, $$", "money"),
    **each_of("til, till, untill, thru, through", "until"),
    **each_of("gonna, gunna, gona", "going to"),
    **each_of("okay, alright, fine", "ok"),
    **each_of("mch, mcuh", "much"),
    "hw": "how",
    "b4": "before",
    "u": "you",
    "whatll": "what will",
    "whats": "what is",
    "hows": "how is",
    "eom": "month end",
}

_PARTS = {
    "i": "i|we",
    "will": "(?:will|would) (?:i|we)|(?:am i|are we) going to|(?:i|we) (?:will|going to)|ill",
    "have": "(?:do|will|would) (?:i|we) (?:still )?(?:have|got)|(?:have )?(?:i|we) (?:got|have)"
    "|(?:am i|are we) going to have|ill have|i will have|is there|will there be|got|have",
    "can": "(?:can|could) (?:i|we)|(?:will|would) (?:i|we) be able to|(?:am i|are we) able to"
    "|(?:am i|are we) going to be able to|(?:i|we) can|ill be able to",
    "money": "money|cash|funds",
    "mine": "(?:my|our|the) (?:money|cash|funds|(?:account |bank )?balance|account|pay(?:check)?)",
    "it_will": "will|would|does|can|is",
    "left": "left|left over|leftover|remaining|to spare",
    "pay": "pay|pay for|pay off|cover|make|afford|buy|get|spend|handle|meet",
    "fail": "run (?:out|short|low|dry)(?: (?:of|on) (?:money|cash|funds))?|overdraft|overdraw"
    "|(?:be|go|get|come up|fall|end up) (?:short(?: (?:of|on) (?:money|cash))?|broke|negative"
    "|overdrawn|in(?:to)? (?:the red|(?:my )?overdraft)|(?:below|under) (?:zero|0))|hit (?:zero|0)",
    "show": "show|show me|give me|get|see|what is|how is|run",
    "what": "(?P<what>.+?)",
    "wo": "(?:我们?的?)?(?:(?:手头|手里|手上|卡里|卡上|账上|账户里?|现在|目前|剩下)的?)*",
    "qian": "(?:的?(?:钱|余额|存款|工资))?",
    "hai": "(?:大概|大约|估计|预计|应该|到底|还|会|能|可以|将)*",
    "ma": "吗|么|嘛|不|没|没有",
    "gou": "够不够|是否够|是不是够|够唔够",
    "fu": "交|付|还|买|缴|支付|花|扣|给|供|负担|承受|承担",
    "neng": "能不能|能否|可不可以|是否能|是否可以",
    "guang": "透支|没钱|(?:花|用)(?:光|完)|见底|不够(?:用|花|钱)?|变成?负数?|月光|吃土|有缺口",
    "cheng": "(?:撑|熬|坚持)[得的]?[到过住]?",
    "duoshao": "(?:多少|几多)(?:钱|余额|存款)?",
}

_FORMS = {
    Ask.SHOW: (
        "(?:$show )?(?:(?:my|our|the|a) )?(?:$money|balance|cash flow|cashflow|financial|account)"
        " (?:forecast|projection|outlook)",
        "(?:$show )?(?:my|our) forecast",
        "(?:$show )?(?:(?:my|our|the) )?(?:cash flow|cashflow)(?: look(?:ing)?(?: like)?)?",
        "(?:forecast|project) $mine",
        "(?:how|what) (?:does|do|is|will) $mine look(?:ing)?(?: like)? (?:ahead|going forward)",
        "(?:看看?|查查?|显示)?(?:一?下)?${wo}(?:(?:余额|现金流|资金|收支)(?:预测|预估)|现金流)(?:怎么样)?",
        "(?:预测|预估)(?:一?下)?${wo}(?:余额|现金流|资金|收支)",
    ),
    Ask.LEFT: (
        "(?:how much|what)(?: $money)? (?:$will|should i|i would) (?:still )?"
        "(?:have(?: $left)?|be left with|end up with|be at)",
        "(?:how much|what)(?: $money)? (?:will|would|is going to) (?:there )?be $left",
        "(?:how much|what) (?:will|would|is) $mine (?:going to )?(?:be|have|be at)(?: $left)?",
        "(?:what|how) will $mine look(?: like)?",
        "how much(?: $money)? will (?:there )?be",
        "(?:what is )?(?:(?:my|the) )?(?:projected|expected|forecast) (?:account )?balance",
    ),
    Ask.LEFT_THEN: (
        "(?:how much|what)(?: $money)? (?:do (?:i|we) have(?: $left)?|(?:have i got |is )?$left)",
        "(?:what|how) does $mine look(?: like)?",
        "(?:what is )?(?:$mine|balance|$money $left)",
        "${wo}${qian}${hai}(?:剩下?|剩余|有|余下?|结余)$duoshao",
        "${wo}(?:预计)?余额${hai}(?:是|有)?(?:多少钱?)?",
    ),
    Ask.LOWEST: (
        "(?:what|when) (?:is|will be) (?:my|the) lowest (?:account )?(?:balance|point)",
        "(?:(?:my|the) )?lowest (?:account )?balance",
        "what is the lowest $mine (?:will )?(?:gets?|go|goes|be)",
        "how low (?:will|does|is) $mine (?:going to )?(?:go|get|drop)",
        "when (?:is|will) $mine (?:be )?(?:at its |the )?lowest",
        "${wo}(?:余额|钱)(?:什么时候|哪天)?最[低少](?:的时候)?${hai}(?:是|到|有|剩)?(?:$duoshao|哪天)?",
        "${wo}(?:什么时候|哪天)(?:余额|钱)最[低少]",
    ),
    Ask.LASTS: (
        "(?:when )?(?:$will|do i) $fail",
        "(?:when )?$it_will $mine (?:going to )?$fail",
        "(?:how long )?$it_will $mine (?:going to )?(?:last|hold out|stretch)(?: (?:me|us))?",
        "(?:am i|are we) (?:at risk|in danger) of (?:an )?(?:overdraft|overdrafting|running out)",
        "(?:is there |will there be )?(?:any|a) shortfalls?(?: (?:coming(?: up)?|ahead))?",
        "$have enough $money(?: $left)?(?: to (?:last|get by|make it)(?: (?:me|us))?)?",
        "${wo}${qian}${hai}(?:会不会|是否会|什么时候会?|哪天会?)$guang",
        "${wo}${qian}会$guang$ma",
        "${wo}(?:钱|余额|存款)${hai}(?:$gou(?:用|花|$cheng)?|够(?:用|花|$cheng)?$ma)",
        "${wo}(?:钱|余额|存款)${hai}(?:$cheng|够?用|够?花)到?(?:多久|几天|什么时候|哪天)",
    ),
    Ask.LASTS_THEN: (
        "$have enough(?: $left)?(?: to (?:last|get by|make it|get)(?: (?:me|us))?)?",
        "(?:$will|$can) (?:make it|last|get by|survive)",
        "(?:$will be|am i|are we) (?:ok|good) (?:for|on|with) $money",
        "${wo}${qian}${hai}(?:$neng$cheng|$cheng$ma)",
        "${wo}(?:钱|余额|存款)${hai}(?:$neng(?:用|花)到?|(?:用|花)到?$ma)",
    ),
    Ask.AFFORD: (
        "$can (?:still |really |even |actually )?afford(?: to $pay| to)? $what",
        "$have enough $money(?: $left)?(?: (?:for|to $pay))? $what",
        "${wo}${qian}${hai}(?:$neng)?$fu[得的]?起${what}$ma?",
        "${wo}${qian}${hai}$fu(?:不|得起)$fu?不?[得的]?起$what",
        "${what}${wo}${hai}(?:$fu[得的]起$ma|$fu(?:不|得起)$fu?不?[得的]?起|$neng$fu[得的]?起)",
        "${wo}${hai}(?:有没有|$gou)(?:足够的?)?钱$fu$what",
        "${wo}${hai}(?:有|够)(?:足够的?)?钱$fu${what}$ma",
    ),
    Ask.ENOUGH: (
        "$have enough(?: $left)? (?:for|to $pay) $what",
        "enough(?: $money)? for $what",
        "$can (?:still )?(?:cover|make(?! it\\b)|swing|pay|pay off|manage) $what",
        "$will (?:make(?! it\\b)|cover) $what",
        "$it_will $mine (?:going to )?(?:cover|(?:be |have )?enough (?:for|to $pay)) $what",
        "(?:$will be|am i|are we) (?:ok|good|covered|short) (?:for|on) $what",
        "(?:is|are|will) $what (?:be )?covered",
        "will $what (?:clear|bounce)",
        "${wo}${qian}${hai}$gou$fu?$what",
        "${wo}${qian}${hai}够$fu?${what}$ma",
        "${what}${wo}${qian}${hai}(?:$gou(?:$fu|钱)?|够(?:$fu|钱)?$ma)",
    ),
}
FORMS = {ask: Forms(_PARTS, forms) for ask, forms in _FORMS.items()}
