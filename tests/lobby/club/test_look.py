"""The club's name, logo and colour."""

import io
import itertools
import re

import pytest
from django.conf import settings as django_settings
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string
from django.test import Client
from PIL import Image

from lobby.club import accent
from lobby.club.logo import read_logo
from lobby.club.site import change_site, refresh
from lobby.club.templatetags.club import site_logo
from tests.lobby.club.test_site import ADMIN_PAGE, form_data
from tests.lobby.members import account, browser_of

ASSETS = django_settings.ASSETS_DIR


def picture(size=(600, 300), kind="PNG", mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def test_the_name_is_text_in_titles_the_admin_errors_and_mail(root, settings, mailoutbox):
    settings.MAIL_URL = "smtp://mail"
    account("Ann", email="ann@example.com")
    change_site(name="Oak & <Elm>")
    admin = browser_of(root)
    pages = [admin.get(each).text for each in ("/admin/", "/account/sign-in", "/no-such-page")]
    for page in (*pages, render_to_string("500.html")):
        assert "Oak &amp; &lt;Elm&gt;" in re.search("<title>(.*)</title>", page)[1]
        assert "<Elm>" not in page
    Client().post("/account/forgot", {"email": "ann@example.com"})
    assert mailoutbox[0].subject == "Your Oak & <Elm> password"
    assert "on Oak & <Elm>." in mailoutbox[0].body


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")],
)
def test_a_logo_becomes_a_small_square_png_with_nothing_else_in_it(kind, mode):
    stored = read_logo(io.BytesIO(picture(kind=kind, mode=mode) + b"<script>"))
    read = Image.open(io.BytesIO(stored))
    assert (read.format, read.size, b"<script>" in stored) == ("PNG", (256, 256), False)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG"),
        (picture()[:200], "not a whole PNG"),
        (picture((8, 8), "BMP"), "not a whole PNG"),
        (picture((4097, 1)), "4096 pixels"),
        (picture() + bytes(2_000_000), "2000000 bytes"),
    ],
    ids=["svg", "cut short", "bmp", "too wide", "too long"],
)
def test_a_bad_logo_is_refused_with_the_reason(data, why):
    with pytest.raises(ValidationError, match=why):
        read_logo(io.BytesIO(data))


def test_a_logo_is_set_in_the_admin_or_by_command_and_each_has_its_own_url(root, command, tmp_path):
    admin = browser_of(root)
    upload = SimpleUploadedFile("logo.html", picture(), "text/html")
    admin.post(ADMIN_PAGE, form_data(admin.get(ADMIN_PAGE)) | {"new_logo": upload})
    refresh()
    first = site_logo()
    answer = Client().get(first)
    assert (answer["Content-Type"], answer["X-Content-Type-Options"]) == ("image/png", "nosniff")
    assert "immutable" in answer["Cache-Control"]
    (tmp_path / "new.jpg").write_bytes(picture((50, 50), "JPEG"))
    command("site", f"logo={tmp_path / 'new.jpg'}")
    command("site", "name=Oak")
    assert site_logo() != first and Client().get(first)["Cache-Control"] == "no-store"
    command("site", "logo=")
    assert site_logo().endswith("art/logo.svg") and Client().get(first).status_code == 404


def test_no_template_puts_the_softwares_name_in_a_title():
    for template in (ASSETS / "templates").rglob("*.*"):
        titles = re.findall(r"block title %}(.*?){% endblock", template.read_text())
        assert "Siegehall" not in "".join(titles), template


def test_the_welcome_and_the_notice_stay_text(db):
    change_site(name="<i>Oak", welcome="<i>Hello", notice="<i>Shut")
    page = Client().get("/").text
    assert "<i>" not in page and all(
        f"&lt;i&gt;{each}" in page for each in ("Oak", "Hello", "Shut")
    )


def contrast(*colours):
    def luminance(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_any_accent_meets_wcag_aa_on_every_ground_of_both_themes():
    styles = (ASSETS / "static/css/site.css").read_text()
    names = ("bg", "surface", "surface-2", "on-accent")
    themes = list(zip(*(re.findall(rf"--{n}: (#\w+);", styles) for n in names), strict=True))
    for parts in itertools.product(("00", "40", "80", "c0", "ff"), repeat=3):
        shades = re.findall(r"#\w{6}", accent.stylesheet("#" + "".join(parts)))
        for shade, grounds in zip(shades, themes, strict=True):
            assert min(contrast(shade, ground) for ground in grounds) >= 4.5, parts


def test_an_accent_that_is_readable_already_is_kept():
    assert ":root { --accent: #1e6091; }" in Client().get("/site/accent-1e6091.css").text
