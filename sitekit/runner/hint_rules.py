"""The hints that follow from an error's message, or from the look of its line."""

from linreg.i18n import translatable

_NUMBER = r"(?<![\w.])\d+(?:\.\d*)?"

_POWER = translatable("In Python a power is written with **, as in x**2.")
_TIMES = translatable("Python needs a * for every multiplication, as in 2 * x or 2 * (x + 1).")
_MEMORY = translatable("This needs more memory than there is. Try a smaller size.")
_INDENT = translatable(
    "The spaces at the start of this line don't match its block. "
    "Lines of one block start in the same column, four spaces further in for each level."
)

# The first row whose type and pattern fit gives the hint, with the pattern's groups filled in.
# The patterns hold only words that Python 3.11 to 3.14 share.
BY_MESSAGE: list[tuple[type[BaseException], str, str]] = [
    (
        IndentationError,
        "expected an indented block",
        translatable("After a line that ends in a colon, indent the next line by four spaces."),
    ),
    (IndentationError, "", _INDENT),
    (
        SyntaxError,
        r"'(?P<bracket>.)' was never closed",
        translatable("The bracket {bracket} is opened here and never closed."),
    ),
    (
        SyntaxError,
        r"(?:unmatched|closing parenthesis) '(?P<bracket>.)'",
        translatable("The bracket {bracket} has no opening bracket of its kind. Count the pairs."),
    ),
    (
        SyntaxError,
        "unterminated .*string",
        translatable("This text has no closing quote. Put the same quote at both ends."),
    ),
    (
        SyntaxError,
        "'return' outside function",
        translatable("return belongs inside a function. Indent it to match the function's body."),
    ),
    (SyntaxError, "call to 'print'", translatable("print needs brackets, as in print(x).")),
    (SyntaxError, "invalid character '[²³]'", _POWER),
    (
        SyntaxError,
        r"invalid character '(?P<character>.)'",
        translatable("Python can't read {character}. Write it with the plain keyboard symbols."),
    ),
    (
        UnboundLocalError,
        r"'(?P<name>\w+)'",
        translatable(
            "{name} is used before this function gives it a value. "
            "Set it first, for example with {name} = 0 above the loop."
        ),
    ),
    (TypeError, r"for \^|bitwise_xor", _POWER),
    (
        Exception,
        "NoneType",
        translatable(
            "A value here is None. "
            "That is what a function gives when it has no return, so check that yours has one."
        ),
    ),
    (TypeError, r"'(?:int|float|numpy\.\w+\d)' object is not callable", _TIMES),
    (
        TypeError,
        r"'(?:list|tuple|numpy\.ndarray)' object is not callable",
        translatable(
            "To pick an item, use square brackets, as in x[0]. To multiply, write x * (…)."
        ),
    ),
    (
        TypeError,
        r"(?:function|method|Dispatcher|ufunc)' object is not subscriptable",
        translatable("A function is called with round brackets, as in np.mean(x)."),
    ),
    (
        Exception,
        r"'(?:builtin_function_or_method|function|method)'",
        translatable("A function is used here as a value. Call it with brackets, as in x.mean()."),
    ),
    (
        TypeError,
        r"operand.*'str'|concatenate str|non-int of type 'str'",
        translatable(
            'Text and numbers don\'t mix in arithmetic. To show both, write print("J =", j).'
        ),
    ),
    (
        Exception,
        r"multiply sequence|operand.*'(?:list|tuple)'|concatenate (?:list|tuple)"
        r"|'list' object has no attribute '(?:mean|sum|std|shape|T|reshape|size)'",
        translatable(
            "A plain list can't do arithmetic on all its numbers at once. "
            "Make it an array first: np.array(x)."
        ),
    ),
    (
        TypeError,
        r"'(?:int|float|numpy\.\w+\d)' object is not iterable",
        translatable(
            "This is one number, where several are needed. To repeat m times, use range(m)."
        ),
    ),
    (
        Exception,
        r"'(?:int|float)' object is not subscriptable|index to scalar|'[\w.]+' has no len",
        translatable("This is one number, not a list or an array, so it has no items or length."),
    ),
    (
        Exception,
        "interpreted as an integer|indices must be integers|only integers|integer scalar arrays",
        translatable(
            "A position or a count must be a whole number. "
            "To go through the positions of x, write for i in range(len(x))."
        ),
    ),
    (
        TypeError,
        r"(?P<name>\w+)\(\) (?:missing \d+ required|takes .* given|got an unexpected)",
        translatable("The values passed to {name} don't match its def line. Compare the two."),
    ),
    (
        TypeError,
        "'tuple' object does not support item assignment",
        translatable("A tuple can't be changed. Make a new one, or use a list or an array."),
    ),
    (
        Exception,
        "arrays can be converted to Python scalars|passed to numpy.ndarray.__format__",
        translatable(
            "This needs one number but got an array. "
            "Pick one item, or use NumPy's version, such as np.sqrt or np.round."
        ),
    ),
    (
        ValueError,
        r"broadcast.* (?P<a>\([\d, ]*\)).* (?P<b>\([\d, ]*\))",
        translatable(
            "Arrays of shapes {a} and {b} can't be matched item by item. "
            "Print the .shape of each to find the odd one."
        ),
    ),
    (
        ValueError,
        "matmul|not aligned",
        translatable(
            "In a @ b, the last size of a must equal the first size of b. "
            "Print a.shape and b.shape."
        ),
    ),
    (
        ValueError,
        "truth value of an array",
        translatable(
            "Comparing an array gives one answer for each item. "
            "Combine them with .all() or .any(), as in (x > 0).all()."
        ),
    ),
    (
        ValueError,
        "array element with a sequence",
        translatable(
            "An array stands where one number should, or rows differ in length. "
            "Is a .sum() or .mean() missing?"
        ),
    ),
    (
        Exception,
        "values to unpack|cannot unpack",
        translatable("The number of names left of = must equal the number of values on the right."),
    ),
    (
        TypeError,
        "as a data type",
        translatable("Several sizes or values go in one more pair of brackets: np.zeros((2, 3))."),
    ),
    (
        TypeError,
        "Cannot cast ufunc",
        translatable("An array of integers can't hold decimals. Make it with 0.0 in place of 0."),
    ),
    (
        IndexError,
        "too many indices",
        translatable("The array has fewer dimensions than you gave positions. Print its .shape."),
    ),
    (
        IndexError,
        "",
        translatable(
            "There is no item at that position. "
            "Python counts from 0, so the last of m items is at m - 1."
        ),
    ),
    (
        ZeroDivisionError,
        "",
        translatable("Something is divided by zero. Print the divisor to see why it is 0."),
    ),
    (
        OverflowError,
        "",
        translatable("A number grew too large. In gradient descent, try a smaller learning rate."),
    ),
    (
        RecursionError,
        "",
        translatable("A function keeps calling itself. Look for its own name in its body."),
    ),
    (
        Exception,
        "array is too big|Maximum allowed (?:size|dimension)",
        _MEMORY,
    ),
    (MemoryError, "", _MEMORY),
    (
        EOFError,
        "",
        translatable("input() can't ask for anything here. Write the value in the code: x = 3."),
    ),
    (
        FileNotFoundError,
        "",
        translatable(
            "Cells can't see the files on your device. "
            "To use a table, open it on the page “Your own data”."
        ),
    ),
    (
        ModuleNotFoundError,
        "",
        translatable("There is no such module here. Check the spelling; numpy and linreg work."),
    ),
]

# For a syntax error whose message says little, by the look of its line.
BY_LINE = [
    (r"^\s*[!%]?pip\s", translatable("There is nothing to install. Just write import numpy.")),
    (r":=", translatable("The := of the formulas is a plain = in Python.")),
    (
        r"^\s*(?:if|elif|while)\b[^=]*[^=!<>]=[^=]",
        translatable("To compare two values, write ==. A single = stores a value."),
    ),
    (rf"{_NUMBER}(?!e[-+]?\d)[^\W\d_]|[)\]]\w", _TIMES),
]
