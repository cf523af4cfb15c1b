from lobby.club.site import Site, change_site, current_site, refresh
from tests.lobby.members import account


def test_a_site_that_sets_nothing_has_the_defaults(db):
    assert refresh() == Site()


def test_who_may_organise(ann, bob, guest):
    staff = account("Sam", is_staff=True)
    people = (ann, bob, staff, guest, None)
    assert [current_site().may_organise(each) for each in people] == [1, 1, 1, 0, 0]
    change_site(organisers="chosen", chosen_organisers=[ann])
    assert [current_site().may_organise(each) for each in people] == [1, 0, 1, 0, 0]
