// The baseline for text output: the recursion as textbooks give it, with a printf for each move.
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int discs, char from, char spare, char to, unsigned long *number)
{
    if (discs == 0)
        return;
    hanoi(discs - 1, from, to, spare, number);
    printf("%lu:Moving disc from %c to %c\n", ++*number, from, to);
    hanoi(discs - 1, spare, from, to, number);
}

int main(int argc, char **argv)
{
    unsigned long number = 0;
    hanoi(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 3, 'A', 'B', 'C', &number);
    return 0;
}
