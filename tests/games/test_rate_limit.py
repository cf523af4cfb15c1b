from games.rate_limit import TokenBuckets


def test_each_caller_has_a_bucket_which_is_forgotten_only_once_it_is_full_again():
    now = 0
    buckets = TokenBuckets(lambda: now)
    assert [buckets.take("slow", 0.02, 2) for _ in range(3)] == [True, True, False]
    assert buckets.take("quick", 1, 2)
    now = 61
    assert [buckets.take("slow", 0.02, 2) for _ in range(2)] == [True, False]
    assert len(buckets) == 1
