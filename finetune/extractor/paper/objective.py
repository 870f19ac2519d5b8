"""Section 2.5: the extraction loss plus the retrieval loss. It also keeps the clause memory."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import torch
from torch import Tensor, nn

from assistant.extraction.memory import retrieval_loss
from assistant.extraction.paper.model import Encoded, PaperModel
from finetune.extractor.paper.schedule import Lesson


class PaperObjective(nn.Module):
    def __init__(self, model: PaperModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, lessons: Sequence[Lesson]) -> dict[str, Tensor]:
        device, memory = self.model.encoder.device, self.model.memory
        types = [lesson.task.clause_type for lesson in lessons]
        sources = torch.tensor([lesson.task.source for lesson in lessons], device=device)
        answers = torch.tensor([lesson.answer for lesson in lessons], device=device)
        segments = list(self._encode(lessons))
        scores = self.model(segments, torch.tensor(types, device=device), sources)
        loss = -scores.log_probabilities.gather(2, answers[..., None]).sum()
        if memory is not None and scores.memory_cosines is not None:
            loss = loss + retrieval_loss(scores.memory_cosines, list(enumerate(types)))
            for lesson, segment in zip(lessons, segments, strict=True):
                if any(lesson.answer):
                    clause = segment.states[list(lesson.answer)].flatten()
                    memory.remember(clause, lesson.task.clause_type, lesson.task.source)
        return {"loss": loss / len(lessons)}

    def _encode(self, lessons: Sequence[Lesson]) -> Iterator[Encoded]:
        for task, group in groupby(lessons, lambda lesson: lesson.task):
            rows = [lesson.segment for lesson in group]
            contract, distinct = task.contract, sorted(set(rows))
            segments = contract.segments(len(task.query))
            used = [d for row in distinct for d in contract.definitions_used_in(segments[row])]
            definitions = self.model.encode_definitions(contract, used)
            encoded = self.model.encode_segments(contract, task.query, distinct, definitions)
            yield from (encoded[distinct.index(row)] for row in rows)
