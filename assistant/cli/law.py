"""`clausewise law`."""

import json
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from assistant.cli.console import print_error, progress_bar
from assistant.core.errors import ClausewiseError
from assistant.core.progress import track
from assistant.reports.plain_text import printable
from retrievers.errors import LibraryError

if TYPE_CHECKING:
    from retrievers.catalogue import PinnedCopy
    from retrievers.library import Library

law_app = typer.Typer(no_args_is_help=True, help="Read, search and add to the law library.")

_AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@law_app.command("list")
def list_law(
    pack: Annotated[str | None, typer.Argument(help="List this pack's provisions.")] = None,
) -> None:
    """List the packs and their codes, or one pack's scope and provisions."""
    from assistant.reports.law import render_contents, render_pack

    library = _library()
    if pack is not None:
        Console().print(render_contents(library.pack(pack)))
        return
    failed = False
    for name in library.names():
        try:
            Console().print(render_pack(library.pack(name)))
        except LibraryError as error:
            failed = True
            print_error(error)
    if failed:
        raise typer.Exit(1)


@law_app.command()
def search(
    query: Annotated[list[str], typer.Argument(help="A clause, or a few words.")],
    law: Annotated[
        list[str] | None, typer.Option(metavar="PACK", help="Search this pack, not all of them.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most provisions to show.")] = 5,
    as_json: _AsJson = False,
) -> None:
    """Find the provisions that bear on a clause or a subject."""
    from assistant.assistant import Assistant
    from assistant.reports.law import render_recommendations

    with progress_bar():
        found = Assistant().recommend_provisions(" ".join(query), law, limit)
    if as_json:
        typer.echo(json.dumps([each.model_dump(mode="json") for each in found]))
    else:
        Console().print(render_recommendations(found))


@law_app.command()
def show(
    citation: Annotated[list[str], typer.Argument(help="A code and a number: UCC 2-719.")],
    pack: Annotated[str | None, typer.Option(help="Where two packs have the code.")] = None,
    as_json: _AsJson = False,
) -> None:
    """Show a provision: its own words if they are installed, then its digest and rules."""
    from assistant.reports.law import render_provision
    from retrievers.citations import split_citation

    code, number = split_citation(citation)
    if not code.strip():
        raise ClausewiseError("give a code and a number, as in: clausewise law show UCC 2-719")
    library = _library()
    provision = library.provision(code, number, pack)
    if as_json:
        typer.echo(json.dumps(provision.model_dump(mode="json")))
    else:
        Console().print(render_provision(provision, library.text_source(provision)))


@law_app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A document, XML, CSV or JSON.", readable=False)],
    pack: Annotated[
        str | None, typer.Option(help="The pack to add it to; by default, one of its own.")
    ] = None,
    code: Annotated[
        str | None, typer.Option(help="The name to cite it by; by default, the file's.")
    ] = None,
    as_of: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The date of this version.")
    ] = None,
) -> None:
    """Split a statute or policy into provisions, and add them to the library."""
    from assistant.cli.law_files import read_law_file
    from retrievers.statutes import adding
    from retrievers.statutes.statute import counted

    with progress_bar():
        statute, sha256 = read_law_file(file)
    if as_of:
        statute.as_of = as_of.date()
    name = file.name.encode(errors="replace").decode()
    added = adding.add(_library(), statute, name, sha256, pack, code)
    for each, count in added.counts.items():
        _say(f"Added {counted(count)} of {each} to the pack {added.pack}.")
    _say(*added.notes)


@law_app.command()
def install(
    pack: Annotated[str, typer.Argument(help="A built-in pack.")],
    folder: Annotated[
        Path | None, typer.Option("--from", metavar="FOLDER", help="Find the files here, offline.")
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="Download from this mirror of GitHub's files.")
    ] = None,
) -> None:
    """Download the statutes' own words, and join them to a pack's digests."""
    from retrievers.statutes import fetching, installing
    from retrievers.statutes.statute import counted

    if folder and mirror:
        raise ClausewiseError("give --from or --mirror, not both")

    def fetch(copy: "PinnedCopy") -> Iterable[bytes]:
        if folder:
            return fetching.find_in_folder(copy, folder)
        files = fetching.download(copy, mirror or fetching.GITHUB)
        return track(files, f"Downloading from {copy.repository}", len(copy.files))

    with progress_bar():
        installed = installing.install(_library(), pack, fetch)
    for source in installed.sources:
        _say(
            f"Installed the text of {counted(len(source.sections))} of {source.sections[0].code}: "
            f"an unofficial copy as of {source.as_of:%B %Y}."
        )
    for code in installed.unpinned:
        _say(f"{code.name} has no pinned copy. Save the official text from {code.official_url}")
        typer.echo(f'  then run: clausewise law add FILE --pack {code.pack} --code "{code.name}"')
    if not installed.sources:
        raise typer.Exit(1)


@law_app.command()
def remove(
    pack: Annotated[str, typer.Argument(help="Your own pack, or a built-in one to clear of text.")],
    code: Annotated[str | None, typer.Option(help="Remove only this code.")] = None,
) -> None:
    """Remove law that you added or text that you installed. Built-in digests stay."""
    from retrievers.statutes import removing
    from retrievers.statutes.statute import counted

    removed = removing.remove(_library(), pack, code)
    for each, count in removed.items():
        _say(f"Removed the text of {counted(count)} of {each} from {pack}.")
    if not removed:
        _say(f"Removed the file of {pack}, which could not be read.")


def _library() -> "Library":
    from assistant.core.settings import settings_from_environment
    from retrievers.library import Library

    return Library(settings_from_environment().law_dir)


def _say(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line))
