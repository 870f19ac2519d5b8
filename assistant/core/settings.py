"""Settings, from `CLAUSEWISE_*` environment variables or passed in."""

import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from assistant.core.errors import ClausewiseError

_WEIGHTS = Path(__file__).parent.parent / "weights"
# Only a shell expands "~": a program, a service's file or a quoted value would make a folder of it.
_Path = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)))]  # noqa: PTH111


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLAUSEWISE_", env_ignore_empty=True)

    data_dir: _Path = Field(default_factory=lambda: user_data_path("clausewise"))
    cache_dir: _Path = Field(default_factory=lambda: user_cache_path("clausewise"))
    clause_types: _Path | None = None
    device: Literal["cpu", "cuda", "mps"] | None = None

    extractor: _Path = _WEIGHTS / "extractor"
    detector: _Path = _WEIGHTS / "detector"
    recommender: _Path = _WEIGHTS / "recommender"
    search: _Path = _WEIGHTS / "search"
    search_model: str | None = None
    detector_model: str | None = None

    chroma_url: HttpUrl | None = None
    llm_url: HttpUrl | None = None
    llm_model: str | None = None
    llm_api_key: SecretStr | None = None
    llm_judge: Literal["unsure", "all", "off"] = "unsure"
    llm_timeout: float = Field(default=30, gt=0, le=3600)

    password: SecretStr | None = None

    @property
    def law_dir(self) -> Path:
        return self.data_dir / "law"


def settings_from_environment() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).upper()
        raise ClausewiseError(f"CLAUSEWISE_{name}: {first['msg']}") from error
