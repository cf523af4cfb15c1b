import os
import re

from config.settings.pages import static_digest
from games.web import static_files
from games.web.servers.static_answers import MOST_BYTES, StaticAnswers
from games.web.static_storage import without_comments


def test_static_files_are_compressed_and_kept_for_good(server):
    http = server.client().http
    response = http.get(re.search(r"/static/[0-9a-f]{12}/[^\"]+\.css", http.get("/").text)[0])
    assert response.headers["content-encoding"] == "gzip"
    assert "immutable" in response.headers["cache-control"]


def test_a_file_that_is_asked_for_again_still_suits_each_request(server):
    http = server.client().http
    file = re.search(r"/static/[0-9a-f]{12}/[^\"]+\.css", http.get("/").text)[0]
    assert http.get(file, headers={"Connection": "close"}).headers["connection"] == "close"
    first, again = http.get(file), http.get(file)
    assert (again.headers, again.content) == (first.headers, first.content)
    assert "connection" not in again.headers
    plain = http.get(file, headers={"Accept-Encoding": "identity"})
    assert (plain.headers.get("content-encoding"), plain.content) == (None, first.content)
    assert http.get(file, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    assert http.get(file, headers={"Range": "bytes=0-"}).status_code == 206
    assert (http.head(file).content, http.post(file).status_code) == (b"", 405)
    assert [http.get(f"{file}.missing").status_code for _ in range(2)] == [404, 404]


def test_the_kept_answers_take_a_bounded_amount_of_memory():
    kept, third = StaticAnswers(), bytes(MOST_BYTES // 3)
    questions = [(b"/static/%d" % number, b"gzip") for number in range(3)]
    for question in questions:
        kept.keep(question, third)
    assert [kept.get(question) for question in questions] == [None, None, third]


def test_only_the_sites_own_files_are_served_without_comments(server):
    http = server.client().http
    folder = re.search(r"/static/[0-9a-f]{12}/", http.get("/").text)[0]
    script = http.get(f"{folder}js/shell/wording.js").text
    assert "export function" in script
    assert "@param" not in script
    assert "Copyright" in http.get(f"{folder}admin/js/vendor/jquery/jquery.js").text


def test_a_games_styles_are_served_as_one_sheet_in_the_order_of_their_imports(server):
    http = server.client().http
    folder = re.search(r"/static/[0-9a-f]{12}/", http.get("/").text)[0]
    sheet = http.get(f"{folder}css/rampart.css").text
    assert "@import" not in sheet
    assert sheet.index(".rampart-field {") < sheet.index(".rampart-help {")


def test_dropping_comments_keeps_every_line_of_code_in_its_place():
    source = b"""/**
 * @param {string} url
 */
const site = "https://example.org/*"; // Stays.
  // Goes.
  /** @type {A} */ (a).b = `${c ? ` / ${c}` : ""} */`;
  go((/** @type {A} */ a) => a);
"""
    assert without_comments(source).decode().split("\n") == [
        *("", "", ""),
        'const site = "https://example.org/*"; // Stays.',
        "",
        '(a).b = `${c ? ` / ${c}` : ""} */`;',
        "go((a) => a);",
        "",
    ]


def test_the_static_digest_changes_with_any_name_or_content(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("1")
    first = static_digest(tmp_path)
    os.utime(file, (0, 0))
    assert static_digest(tmp_path) == first
    file.write_text("2")
    second = static_digest(tmp_path)
    file.rename(tmp_path / "b.js")
    assert len({first, second, static_digest(tmp_path)}) == 3


def test_only_the_last_three_versions_of_the_static_files_are_kept(settings, tmp_path):
    for age, version in enumerate("abcd"):
        (tmp_path / version).mkdir()
        (tmp_path / f"{version}.done").touch()
        os.utime(tmp_path / f"{version}.done", (age, age))
    settings.STATIC_ROOT = tmp_path / "a"
    static_files.collect()
    assert sorted(path.name for path in tmp_path.iterdir() if path.is_dir()) == ["a", "c", "d"]
