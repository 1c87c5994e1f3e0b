"""The hints that an error's message is enough to prove."""

from linreg.i18n import translatable

POWER = translatable("In Python a power is written with **, as in x**2.")
TIMES = translatable("Python needs a * for every multiplication, as in 2 * x or 2 * (x + 1).")
LIST_ARITHMETIC = translatable(
    "A plain list can't do arithmetic on all its numbers at once. "
    "Make it an array first: np.array(x)."
)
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
        translatable(
            "The quotes here don't pair up. Text needs the same quote at both ends, "
            "and text with an apostrophe in it needs double quotes."
        ),
    ),
    (
        SyntaxError,
        "'return' outside function",
        translatable("return belongs inside a function. Indent it to match the function's body."),
    ),
    (
        SyntaxError,
        "forgot a comma",
        translatable("Something is missing between two values: a comma, or an operator such as *."),
    ),
    (
        SyntaxError,
        "cannot assign to (?:function call|expression|literal)",
        translatable("The left of = must be a name, as in h = 1 + 2 * x."),
    ),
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
            "Set it earlier in the function, or pass it in as an argument."
        ),
    ),
    (TypeError, r"for \^|bitwise_xor", POWER),
    (
        TypeError,
        r"(?:function|method|Dispatcher|ufunc)' object is not subscriptable",
        translatable("A function is called with round brackets, as in np.mean(x)."),
    ),
    (
        Exception,
        r"(?:operand|supported|not).*'(?:builtin_function_or_method|function|method)'"
        r"|(?:function|method)'? object(?: is not iterable|$)",
        translatable("A function is used here as a value. Call it with brackets, as in x.mean()."),
    ),
    (TypeError, r"operand.*'(?:list|tuple)'|concatenate (?:list|tuple)", LIST_ARITHMETIC),
    (
        TypeError,
        r"'(?:int|float|numpy\.\w+\d)' object is not iterable",
        translatable(
            "This is one number, where several are needed. To repeat m times, use range(m)."
        ),
    ),
    (
        Exception,
        r"'(?:int|float)' object is not subscriptable|index to scalar"
        r"|'(?:int|float|numpy\.\w+\d)' has no len",
        translatable("This is one number, not a list or an array, so it has no items or length."),
    ),
    (
        Exception,
        r"'(?:list|numpy\.ndarray)' object cannot be interpreted as an int|integer scalar arrays",
        translatable(
            "One whole number is needed here, not a list or an array. "
            "For the number of items in x, write len(x)."
        ),
    ),
    (
        TypeError,
        "list indices must be integers or slices, not tuple",
        translatable("A list takes one position at a time: x[0][1]. Only arrays take x[0, 1]."),
    ),
    (
        Exception,
        "interpreted as an integer|indices must be (?:of )?integer|only integers",
        translatable(
            "A position or a count must be a whole number, such as 2. "
            'Neither 2.0 nor "2" will do, and / always gives a decimal.'
        ),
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
        r"values to unpack|cannot unpack non-iterable (?:int|float|numpy)",
        translatable("The number of names here differs from the number of values they are given."),
    ),
    (
        TypeError,
        "Cannot cast ufunc.*float.* to .*int",
        translatable("An array of integers can't hold decimals. Make it with 0.0 in place of 0."),
    ),
    (
        IndexError,
        "too many indices",
        translatable("The array has fewer dimensions than you gave positions. Print its .shape."),
    ),
    (
        IndexError,
        "index out of range|out of bounds for axis",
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
        ValueError,
        "could not convert string|invalid literal for int",
        translatable("This text can't be read as that kind of number. Look at what is in it."),
    ),
    (
        ValueError,
        "cannot reshape array",
        translatable("The sizes of the new shape must multiply to the number of items."),
    ),
    (KeyError, "", translatable("There is nothing under this key. Check its spelling.")),
    (
        RecursionError,
        "",
        translatable("A function keeps calling itself, directly or through another one."),
    ),
    (
        Exception,
        "array is too big|Maximum allowed (?:size|dimension)|index-sized integer",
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
