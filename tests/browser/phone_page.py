"""What the tests of a match on a phone have in common."""

from playwright.sync_api import expect

from tests.browser.screen_fit import at_each_size, misfits_now

STATUS, TIP, OFFER = ".match-status > p", ".notice.hint", ".prompts button"
LISTS = [".tab-panels"]
STAGE = "document.querySelector('.match-stage').getBoundingClientRect().toJSON()"


def fits(person, *needed, ignored=(), also=None):
    """Checks the page at each size, calls `also` there, and gives the board's place at each."""
    page, faults, places = person.page, [], []
    for selector in needed:
        expect(page.locator(selector).filter(visible=True).first).to_be_visible()
    for size in at_each_size(page):
        faults += [f"{size}: {it}" for it in misfits_now(page, needed, [*LISTS, *ignored])]
        places.append(page.evaluate(STAGE))
        if also:
            also()
    assert not faults, "\n".join(faults)
    return places


def join(person, server):
    """The socket of a guest with a long name, who takes a seat in the person's match."""
    guest = server.guest("Bartholomew the Bold")
    guest.join(person.match_id)
    return guest.connect(person.match_id)


def invite(person, server, *needed):
    """Checks the waiting room, and gives the socket of the guest who then joins."""
    fits(person, "[data-slot=copy]", "[data-slot=qr]", *needed)
    return join(person, server)


def resign(person):
    person.button("Menu").tap()
    person.button("Resign").tap()
    # The open menu lies over the game's panel, on purpose.
    fits(person, ".match-actions .danger", ignored=[".match-panel", ".match-status", TIP])
    person.button("Yes, resign").press("Enter")
