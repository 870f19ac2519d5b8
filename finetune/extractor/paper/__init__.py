"""Train ConReader as published: `clausewise-finetune extractor --recipe paper`."""
