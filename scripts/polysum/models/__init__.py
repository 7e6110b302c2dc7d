"""Pretrained models, each behind a small interface. `hub` finds and downloads them all."""
