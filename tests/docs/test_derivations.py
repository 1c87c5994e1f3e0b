"""Every derivation of the course holds, as it is displayed."""

import pytest

from tests.support.maths.pages import PAGES, derivation_faults, displayed


@pytest.mark.parametrize("page", PAGES)
def test_every_step_follows(page):
    if faults := derivation_faults(page, displayed(page)):
        pytest.fail("\n".join(faults), pytrace=False)


def test_a_fault_names_its_page_and_line():
    text = "# Title\n\n```derivation\na + a :: Start.\n\n= \\sin a :: Unknown.\n```\n"
    (fault,) = derivation_faults("en/cost.md", text)
    assert fault.startswith("docs/en/cost.md:6:")
    assert "unknown notation" in fault


def test_a_true_line_marked_wrong_is_a_fault():
    text = "```derivation\na + a :: A.\n= 2a :: B.\nwrong = a^2 :: C.\nwrong = a 2 :: D.\n```\n"
    (fault,) = derivation_faults("en/cost.md", text)
    assert fault.startswith("docs/en/cost.md:5:")
