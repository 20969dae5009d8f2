import json

import pytest


@pytest.mark.slow
def test_the_demo_is_large_enough_to_show_every_stratum(demo):
    strata = json.loads((demo / "model" / "evaluation.json").read_bytes())["strata"]
    shown = [name for name, figures in strata.items() if figures["auroc"] and figures["calibration_slope"]]
    assert shown == ["under 15", "15-44", "45-64", "65 and over"]
