"""Runs its arguments on its Windows console, and prints what the console then shows."""

import ctypes
import msvcrt
import os
import subprocess
import sys

console = os.open("CONOUT$", os.O_RDWR)
subprocess.run(sys.argv[1:], stdout=console, check=False)
handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))
screen, count = ctypes.create_unicode_buffer(8001), ctypes.c_ulong()
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, screen, 8000, 0, ctypes.byref(count))
print(" ".join(screen[: count.value].split()))
