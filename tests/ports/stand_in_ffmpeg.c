// Stands for ffmpeg.exe. Its output holds the count of bytes that it was sent, and its arguments.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(void)
{
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    _setmode(0, _O_BINARY);
    char block[1 << 16];
    unsigned long total = 0;
    for (size_t size = 0; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        total += (unsigned long)size;
    FILE *output = _wfopen(words[count - 1] + strlen("file:"), L"wb");
    if (!output) {
        fputs("[error] cannot open the output\n", stderr);
        return 1;
    }
    fprintf(output, "%lu\n", total);
    for (int i = 1; i < count - 1; i++)
        fprintf(output, "%ls\n", words[i]);
    return fclose(output) != 0;
}
