def test_total():
    assert total() == 4


def test_tax():
    assert tax() == 1
