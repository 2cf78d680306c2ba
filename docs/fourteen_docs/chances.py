"""The page that charts the odds of the dice."""

from fourteen import DiceRules
from fourteen.engine import odds
from fourteen_docs import diagrams
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, tag, text


def dice_odds(book: Edition) -> str:
    assert isinstance(book.rules, DiceRules)
    chances, first = odds.chances(book.rules), book.values["first_target"]

    def percent(chance: float) -> str:
        return book.say("percent", n=f"{100 * chance:.1f}".replace(".", "," if book.lang == "fr" else "."))

    def chart(part: str) -> str:
        rows = [
            (str(target), chance, percent(chance), "good" if target == first else "plain")
            for target, (chance, *_) in chances[part].items()
        ]
        return diagrams.bars(book.say(f"odds/{part}"), rows)

    later = [
        (book.name(f"stage/{stage}", stage), chances[stage], percent(chances[stage]), "plain")
        for stage in book.values["stages"][1:]
    ]
    head = tag("tr", (tag("th", text(each), scope="col") for each in (book.say("odds/target"), *odds.SAVED_THROWS)))
    body = (
        tag("tr", tag("th", str(target), scope="row") + "".join(tag("td", percent(each)) for each in row))
        for target, row in chances["main"].items()
    )
    return page(
        book.say("odds/title"),
        book.say("odds/intro"),
        tag("div", chart("main") + chart("turn"), "abreast"),
        diagrams.bars(book.say("odds/later"), later),
        f"## {book.say('odds/saved')} {{#saved}}",
        book.say("odds/saved-intro"),
        tag("table", tag("thead", head) + tag("tbody", body), "numbers", data_search_exclude=""),
    )
