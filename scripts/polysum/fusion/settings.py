"""The settings of a fusion and of its autoencoder."""

from typing import Literal

from pydantic import Field

from polysum.core.settings import Count, Omissible, Seed, Settings

FusionName = Literal["none", "mean", "concat", "ae", "dae"]


class AutoencoderSettings(Settings):
    """The `autoencoder` of a system, or of `papers`."""

    width: float = Field(
        0.6, gt=0, le=1, description="The code's width, as a share of the input's."
    )
    noise: Literal["masking", "gaussian", "view"] = Field(
        "masking", description="How `dae` corrupts its input. `view` drops one whole view."
    )
    noise_level: float = Field(
        0.3,
        ge=0,
        le=1,
        description="The share of values masked, the noise's deviation as a share of the input's, "
        "or the share of rows that lose a view.",
    )
    epochs: Count = Field(100, description="Passes over the training rows.")
    batch: Count = Field(64, description="Rows in a training step.")
    rate: float = Field(0.001, gt=0, description="Adam's learning rate.")
    seed: Omissible[Seed] = Field(None, description="Its own seed. By default the system's.")

    def fit_for(self, fusion: str) -> "Fit":
        noiseless = {"noise": "none", "noise_level": 0.0} if fusion == "ae" else {}
        return Fit(**self.plain() | noiseless)


class Fit(AutoencoderSettings):
    noise: str = "masking"  # type: ignore[assignment]
