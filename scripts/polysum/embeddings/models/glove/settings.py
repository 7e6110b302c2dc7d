"""The settings of `glove`."""

from pydantic import Field

from polysum.core.settings import Count
from polysum.embeddings.interface import Epochs, ModelSettings, Window


class GloveSettings(ModelSettings):
    window: Window = 15
    epochs: Epochs = 25
    x_max: float = Field(100.0, gt=0, description="The count at which a pair has full weight.")
    exponent: float = Field(0.75, ge=0, description="The exponent of that weighting.")
    memory_mb: Count = Field(512, description="The memory past which the count spills to disk.")
