"""The check of a page's controls finds each way in which one can be out of reach."""

from tests.browser.screen_fit import UPRIGHT, misfits

PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width">
<style>
  body > * { position: fixed; left: 0; width: 100px; height: 40px; }
  button { min-width: 100%; height: 40px; }
</style>
<div style="top: 0"><button>Fine</button></div>
<div style="top: 0; pointer-events: none"></div>
<div style="top: 50px"><button>Under glass</button></div>
<div style="top: 50px" class="glass"></div>
<div style="top: 100px"><button>Under a tip</button></div>
<div style="top: 130px; pointer-events: none; background: red" class="tip"></div>
<div style="top: 200px; height: 25px; overflow: auto"><button>Scrolled</button></div>
<div style="top: 250px"><button style="height: 10px">Tiny</button></div>
<div style="top: 550px"><button>Low</button></div>
<div style="top: 900px" class="list"><button>Listed</button></div>
<p style="top: 300px; height: 20px; overflow: hidden">Two<br>lines</p>
<canvas hidden></canvas>
"""


def test_the_check_names_controls_that_are_covered_cut_off_tiny_missing_or_off_screen(new_page):
    page = new_page(phone=True)
    page.set_content(PAGE)
    assert misfits(page, needed=["canvas", "p"], ignored=[".list"], sizes=[UPRIGHT]) == [
        "360x560: canvas is not shown",
        '360x560: button "Under glass" is covered by div.glass ""',
        '360x560: button "Under a tip" is covered by div.tip ""',
        '360x560: button "Scrolled" is cut off',
        '360x560: button "Tiny" is only 100 by 10 px',
        '360x560: button "Low" is 30 px off the screen',
        '360x560: p "Twolines" has lines cut off',
    ]
