"""The text of each stage in `bn_stages`."""

from puzzles.i18n import _, comma, ngettext


def explain_stage(stage: str) -> str:
    name, *figures = stage.split(" ")
    return _splitting(name, figures) or _ordering(name, figures)


def _splitting(name: str, figures: list[str]) -> str | None:
    match name, figures:
        case "count", [size]:
            return _(
                "**Count letters by position.** First work out which words go across and which go down. "
                "The first letters of the {size} across words spell a down word, so exactly {half} of them are N. "
                "The same goes for their second letters, and so on, and for the down words too.",
                size=size,
                half=int(size) // 2,
            )
        case "balance", [size]:
            return _(
                "**Balance two groups.** This square has no secret key, so it takes some trial. Sort the words "
                "into two groups of {size}, and swap words until each group has {half} N's at every position. "
                "Start with the first letters: each group takes {half} of the words that begin with N.",
                size=size,
                half=int(size) // 2,
            )
        case "group", [words]:
            return _(
                "**The split.** These words balance at every position, and they go across: {words}. "
                "The others go down. If you found another split that balances, it is the mirror image or a dead end.",
                words=_listed(words),
            )
        case "sum", [size]:
            return _(
                "**Sum the words.** Give each position a value, and let a word be worth the values under its "
                "N's. Whatever values you choose, the across words add up to {half} times the sum of the values, "
                "and so do the down words. Which values might the setter have had in mind?",
                half=int(size) // 2,
            )
        case "binary", [word, number, total]:
            return _(
                "**B and N: Binary Number.** Read B as 0 and N as 1, with the first letter worth most. "
                "`{word}` is {number}. The across words add up to {total}, and so do the down words. "
                "Turn every word into a number, and look at the differences between them.",
                word=word,
                number=number,
                total=total,
            )
        case "ternary", [word, number, total]:
            return _(
                "**Powers of three.** Binary is the first thing to try, but here it shows nothing. Read B as 0 "
                "and N as 1 in base 3, so that from the right the positions are worth 1, 3, 9 and so on. "
                "`{word}` is {number}. The across words add up to {total}, and so do the down words. "
                "Turn every word into a number, and look at the differences between them.",
                word=word,
                number=number,
                total=total,
            )
        case "modulus", [prime, tally]:
            return _(
                "**Find the modulus.** Far too many of the differences are multiples of **{prime}**. "
                "Divide each number by {prime}, and the remainders bunch up: {tally}.",
                prime=prime,
                tally=_tallied(tally),
            )
        case "split", [size, prime, remainder, across, down]:
            return _(
                "**Split.** Divided by {prime}, the total of each direction leaves {remainder}, so the sum of "
                "its {size} remainders must leave {remainder} too. Only one way of sharing them out does that.\n"
                "Across: {across}.\nDown: {down}.\n"
                "It could be the other way round, but that only makes the mirror image.",
                size=size,
                prime=prime,
                remainder=remainder,
                across=_tallied(across),
                down=_tallied(down),
            )
        case "shared", [size, remainder, way, words]:
            return _(
                "**A shared remainder.** Both directions have words that leave {remainder}. Count by position "
                "again: each direction needs {half} N's everywhere. Of those words, the ones that go {way} "
                "come down to {words}.",
                remainder=remainder,
                half=int(size) // 2,
                way=_ways(way)[0],
                words=_listed(words),
            )
    return None


def _ordering(name: str, figures: list[str]) -> str:
    match name, figures:
        case "twins", [way, one, other, gap, pairs]:
            return _(
                "**Near twins.** The {way} words `{one}` and `{other}` differ in only {gap} letters. So exactly "
                "{gap} of the {crossing} words have different letters where they cross these two. Compare the "
                "positions of the {crossing} words two at a time: that happens only for {pairs}.",
                way=_ways(way)[0],
                crossing=_ways(way)[1],
                one=one,
                other=other,
                gap=gap,
                pairs=pairs.replace(",", ", ").replace("+", " & "),
            )
        case "anchor", [way, word, tally, line, twin, twin_tally, twin_line]:
            return _(
                "**Place the twins.** Count the letters in which each twin differs from every other {way} word.\n"
                "`{word}`: {tally}.\n`{twin}`: {twin_tally}.\n"
                "Count the same way for the positions you just found, each against every other position. The "
                "tallies match in only one way: the first twin fills {line}, and the second {twin_line}.",
                way=_ways(way)[0],
                word=word,
                tally=_tallied(tally),
                line=_line(way, line),
                twin=twin,
                twin_tally=_tallied(twin_tally),
                twin_line=_line(way, twin_line),
            )
        case "next", [way, word, gap, first, other_gap, second, line]:
            return _(
                "**Measure from the twins.** `{word}` differs from the word in {first} in {gap} letters, and "
                "from the word in {second} in {other_gap}. Only position {number} of the {crossing} words is "
                "that far from those two positions, so the word fills {line}.",
                word=word,
                gap=gap,
                first=_line(way, first),
                other_gap=other_gap,
                second=_line(way, second),
                crossing=_ways(way)[1],
                number=line,
                line=_line(way, line),
            )
        case "rest", [way, order]:
            return _(
                "**The rest follows.** Measure each remaining {way} word against all those you have placed, and "
                "find the one free position that matches. Taken in this order, the positions need no guessing: "
                "{order}. The {crossing} words then spell themselves.",
                way=_ways(way)[0],
                crossing=_ways(way)[1],
                order=order.replace(",", ", "),
            )
        case "search", []:
            return _(
                "**Some trial is needed.** Any two words of one direction differ in as many letters as there are "
                "crossing words that differ at their two positions. Where that leaves a choice, pencil one in and "
                "carry on. Go back as soon as a line matches no word in the list."
            )
        case "mirror", [letter, row, column]:
            return _(
                "**Check the mirror.** The same words also fit with across and down exchanged. "
                "The right way round has the given {letter} in row {row}, column {column}.",
                letter=letter,
                row=row,
                column=column,
            )
    raise ValueError(f"not a stage of a BN square: {name} {figures}")


def _ways(way: str) -> tuple[str, str]:
    """A direction, and the one that crosses it."""
    return (_("across"), _("down")) if way == "a" else (_("down"), _("across"))


def _line(way: str, number: str) -> str:
    return _("row {number}", number=number) if way == "a" else _("column {number}", number=number)


def _listed(words: str) -> str:
    return comma().join(f"`{word}`" for word in words.split(","))


def _tallied(tally: str) -> str:
    entries = (entry.split(":") for entry in tally.split(","))
    return comma().join(
        ngettext("{number} ({n} word)", "{number} ({n} words)", int(times), number=number)
        for number, times in entries
    )
