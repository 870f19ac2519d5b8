import os
import subprocess
import sys

import pytest

distributed = pytest.importorskip("distributed")

COMMAND = ("deals", "--json", "--playbook", "ours.yaml")


@pytest.fixture
def alone(desk):
    """What one process prints, a bad file included."""
    (desk.folder / "cut.pdf").write_text("%PDF-1.7")
    result = desk.review(*COMMAND)
    desk.log.write_text("")
    return result


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(
    desk, alone, tmp_path, monkeypatch
):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 0}
    with distributed.LocalCluster(scheduler_kwargs={"dashboard": False}, **options) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--local-directory", "."]
        environment = os.environ | {"KILL_AT": "c.TXT", "TMPDIR": str(elsewhere)}
        workers = [subprocess.Popen(command, cwd=elsewhere, env=environment) for _ in range(2)]
        try:
            cluster.wait_for_workers(2, timeout=120)
            result = desk.review(*COMMAND, "--scheduler", address, "-o", "grid.xlsx")
            assert sorted(worker.poll() or 0 for worker in workers) == [-9, 0]
            monkeypatch.setenv("CLAUSEWISE_DETECTOR_MODEL", "another/model")
            refused = desk.review(*COMMAND, "--scheduler", address)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert (result.exit_code, result.stdout) == (1, alone.stdout)
    # A review that the dead worker had finished but not yet handed over is also done again.
    assert set(desk.reviewed()) == {"a.txt", "b.txt", "c.TXT", "d.md", "sub/a.txt"}
    assert desk.reviewed().count("c.TXT") == 2
    assert "differ from this machine's" in str(refused.exception)
    assert not list(elsewhere.rglob("*.TXT"))


def test_local_workers_give_the_same_results(desk, alone):
    result = desk.review(*COMMAND, "--workers", "1")
    assert (result.stdout, result.stderr) == (alone.stdout, alone.stderr)
    assert str(os.getpid()) not in desk.log.read_text().split()
