"""The reference pictures: which there are, and how a picture is compared with one."""
from harness import ROOT, output_of, probe

FOLDER = ROOT / "tests/system/pictures"
PICTURES = {
    "skyways": "-n 8 -d 11 -c 4 --start 12.5 --size 960x540",
    "panels": "-d 4 --explain --graph --start 5.5 --theme light --size 960x540",
    "links": "-d 3 --variant cyclic --start 9.5 --size 960x540",
    "thimble": "-d 4 --algorithm idle-peg --explain --start 5.65 --size 960x540",
    "swap": "--variant swapping --from ABCA --to CCAB --start 1.5 --size 540x960",
    "split": "-n 4 -d 8 --explain --start 13.5 --size 960x540",
    "race": "-d 8 --versus -n 4 --start 33.5 --title 'One more needle' --caption 'Some words' --theme paper --size 960x540",
    "names": "-d 5 --start 15.12 --labels source,spare,target --clock --theme contrast --size 540x960",
    "leap": "-d 4 --depth 1 --code --tree --start 11 --theme light --size 960x540",
    "growth": "-d 8 --versus -n 4 --growth --start 20.5 --size 960x540",
    "sheet": "-d 3 --variant swapping --sheet --size 620x876",
    "wood": "-d 7 --material wood --start 7.45 --size 640x360",
    "gold": "-d 64 --material gold --start 123456789012.45 --size 640x360",
    "greek": "-n 65 -d 64 --start 70.5 --size 1280x720",
}
CELL = 4  # pixels
TOLERANCE = 28  # of 255


def cells(path, cell):
    """The mean colour of each cell, in RGB."""
    across, down = (probe(path)[side] // cell for side in ("width", "height"))
    return output_of("pamscale", "-linear", "-width", across, "-height", down, input=output_of("pngtopam", path))[-3 * across * down:]


def differences(picture, reference, cell=CELL, tolerance=TOLERANCE):
    """The places, in pixels, where either shows what the other lacks.

    Another FreeType draws letters a little heavier and sets them a pixel or two aside. So a cell need only lie
    within the range of the same neighbourhood in the other picture.
    """
    across = probe(reference)["width"] // cell
    ours, theirs = cells(picture, cell), cells(reference, cell)

    def stands_out(value, at, other):
        row, column = divmod(at // 3, across)
        near = [other[3 * (y * across + x) + at % 3] for y in range(max(0, row - 1), min(len(other) // 3 // across, row + 2))
                for x in range(max(0, column - 1), min(across, column + 2))]
        return not min(near) - tolerance <= value <= max(near) + tolerance

    return sorted({(at // 3 % across * cell, at // 3 // across * cell) for at, (a, b) in enumerate(zip(ours, theirs, strict=True))
                   if abs(a - b) > tolerance and (stands_out(a, at, theirs) or stands_out(b, at, ours))})
