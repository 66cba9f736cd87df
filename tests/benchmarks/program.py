"""Runs the program, and counts its processor time."""
import os
import subprocess
import tempfile


def seconds_of(*command: object) -> float:
    """The processor time of a whole command, on all its threads. A command that fails ends the benchmark."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            errors.seek(0)
            raise SystemExit(f"{' '.join(words)} failed:\n{errors.read().decode(errors='replace')}")
    return float(usage.ru_utime + usage.ru_stime)
