from torchsmith.accel.rewrite import link_order

OBJECTS = ["a", "b", "c", "provider", "d"]


def test_a_batch_takes_the_place_of_its_first_member():
    assert link_order(OBJECTS, {"a": "ac", "c": "ac"}, {"provider"}) == ["ac", "b", "provider", "d"]


def test_a_provider_stays_ahead_of_a_file_that_a_batch_moves_up():
    assert link_order(OBJECTS, {"b": "bd", "d": "bd"}, {"provider"}) == ["a", "provider", "bd", "c"]
