"""Many contracts in one run: in this process or on a Dask cluster, and resumable."""
