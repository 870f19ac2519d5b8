"""`clausewise chat`, as a process. No model loads until a tab opens."""

import os
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

COMMAND = [sys.executable, "-c", "from assistant.cli.main import main; main()", "chat"]


def test_a_bad_file_gets_one_line_and_no_page(tmp_path):
    missing = tmp_path / "missing.pdf"
    done = subprocess.run([*COMMAND, missing], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"Error: {missing}: no such file\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal that asks a process to end")
def test_it_serves_until_it_is_stopped_and_then_removes_its_uploads(tmp_path):
    with subprocess.Popen(
        [*COMMAND, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "TMPDIR": str(tmp_path)},
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
                client.post("/gradio_api/upload", files={"files": ("unread.txt", b"Pay.")})
                assert list(tmp_path.glob("clausewise-*/*/unread.txt"))
                with connect(f"{url.replace('http', 'ws')}tab", proxy=None, open_timeout=120):
                    process.terminate()
                    _, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert list(tmp_path.glob("clausewise-*")) == []
