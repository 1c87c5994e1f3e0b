"""What to say of each kind of edit without giving it away, in the order in which they are tried."""

from linreg.i18n import translatable

_NAME = translatable("One of the names is not the one that belongs there.")
_ORDER = translatable("Two things have changed places.")
REORDERING = ("line_order", "reset")  # the kinds after which line numbers no longer hold

KINDS = {
    "uncounted": translatable("The counter of the while loop does not move."),
    "call_brackets": translatable(
        "Check the brackets after a name. A function is called with ( ), as in x.sum(), "
        "and an item is picked with [ ], as in x[0]."
    ),
    "hidden_function": translatable("A variable has the name of a function, and so hides it."),
    "indentation": translatable(
        "A line is indented too far, or not far enough. "
        "Its indentation decides whether it is inside a loop or an if."
    ),
    "reset": translatable(
        "A starting value, such as the 0 of a total, is set at the wrong time. "
        "It belongs just before the loop that builds on it."
    ),
    "not_returned": translatable("The answer is worked out, but it is not returned."),
    "not_stored": translatable("A value is worked out, but it is not stored, so it is lost."),
    "overwritten": translatable(
        "Each pass of the loop replaces the list, instead of adding to it."
    ),
    "quoted": translatable("A name in quotation marks is text, and not the variable's value."),
    "in_place": translatable("An array is changed in place, while its old values are needed."),
    "unused_name": _NAME,
    "extra_index": translatable("An item is picked with [ ], where the whole value belongs."),
    "index": translatable("An index picks the wrong item. Remember that Python counts from 0."),
    # Before the kinds that could do the same by making a piece have no effect.
    "extra_line": translatable("A line or a condition is there that should not be."),
    "extra": translatable("There is something in the formula that does not belong in it."),
    "loop_range": translatable("The loop does not run over the right values."),
    "starting_value": translatable("A starting value does not suit all data."),
    "comparison": translatable("A comparison tests the wrong thing."),
    "order": _ORDER,
    "brackets": translatable(
        "The calculation is done in another order than you meant. "
        "Python does ** first, then * and /, then + and -, unless brackets say otherwise."
    ),
    "operator": translatable("An operator, such as +, * or =, is not the one that belongs there."),
    "name": _NAME,
    "target": _NAME,
    "exchange": _ORDER,
    "number": translatable("A number in the code is not the right one."),
    "literal": translatable("A fixed value stands where one that depends on the data belongs."),
    "whole_number": translatable("An array made of whole numbers drops the decimals put into it."),
    "missing_index": translatable("A whole array stands where only a part of it belongs."),
    "reach": translatable(
        "A sum, a mean or another function covers the wrong part of the formula."
    ),
    "function": translatable("A function is not the one that belongs there."),
    "sign": translatable("A minus sign is missing."),
    "value": translatable("One value in the formula is not the one that belongs there."),
    "line_order": translatable(
        "A line runs at the wrong time. Think about what must be done once, "
        "what must be done on every pass of a loop, and in what order."
    ),
    "missing_line": translatable(
        "A line is missing: a variable is not set, or not kept up to date."
    ),
    "missing": translatable("Something is missing from the formula."),
    "several": translatable("There is more than one thing to change."),
}
