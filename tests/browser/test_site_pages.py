"""Every page of the built site, on a phone."""

from tests.browser.phone import ON_ITS_SIDE, UPRIGHT, misfits

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach((folded) => (folded.open = true))"


def test_every_page_loads_and_fits_a_phone_upright_and_on_its_side(phone, site_folder):
    page, found = phone.page, {}
    page.on("response", lambda got: got.status < 400 or phone.errors.append(f"Missing: {got.url}"))
    lessons, docs = sorted(site_folder.glob("*.html")), sorted(site_folder.glob("docs/*.html"))
    assert lessons and docs
    for path in lessons + docs:
        name = path.relative_to(site_folder).as_posix()
        phone.visit(name)
        page.evaluate(OPEN_EVERYTHING)
        found[name] = phone.faults()
        for screen in (ON_ITS_SIDE, UPRIGHT):
            phone.turn(screen)
            found[name] += [f"At {screen['width']} px, {misfit}" for misfit in misfits(page)]
    assert {name: lines for name, lines in found.items() if lines} == {}
