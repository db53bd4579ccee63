"""Train the two networks that read handwriting, and write their weights. See README.md here."""

import argparse
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training.boxes import UNCLEAR, Batch, make_batch
from training.glyphs import Glyphs, gather
from tutor.handwriting import geometry
from tutor.handwriting.geometry import ASTRAY, CELL_WIDTH, CHARACTERS, FRAME_WIDTH, MARGIN, STRUCK

WEIGHTS = Path(geometry.__file__).with_name("weights.npz")
_BATCH, _RATE = 32, 0.004
_STEPS_BETWEEN_SAVES = 500


class Shape(NamedTuple):
    channels: int
    kernel: tuple[int, int]
    stride: tuple[int, int] = (1, 1)
    padding: tuple[int, int] = (0, 0)


def _halving(channels: int, side: int = 3) -> Shape:
    return Shape(channels, (side, side), (2, 2), (side // 2, side // 2))


def _keeping(channels: int) -> Shape:
    return Shape(channels, (3, 3), padding=(1, 1))


SHAPES = {
    "cell": (
        *(_halving(16, 5), _halving(32), _halving(64), _keeping(64), _halving(96)),
        *(Shape(128, (4, 3)), Shape(ASTRAY + 1, (1, 1))),
    ),
    # It ends with one column for every eight, and each of those answers for two frames.
    "line": (
        *(_halving(16, 5), _halving(32), _halving(64), _keeping(64), Shape(96, (3, 3), (2, 1), (1, 1))),
        *(Shape(128, (4, 1)), Shape(128, (1, 5), padding=(0, 2)), Shape(2 * (STRUCK + 1), (1, 1))),
    ),
}


class Layer(nn.Module):
    """This is a convolution. Its weights are kept as a matrix, which the Muon optimiser needs."""

    def __init__(self, inputs: int, shape: Shape, is_last: bool) -> None:
        super().__init__()
        self.shape = shape
        size = shape.kernel[0] * shape.kernel[1] * inputs
        self.weight = nn.Parameter(torch.randn(shape.channels, size) / size**0.5)
        self.bias = nn.Parameter(torch.zeros(shape.channels)) if is_last else None
        self.norm = None if is_last else nn.BatchNorm2d(shape.channels, momentum=0.02)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        channels, kernel, stride, padding = self.shape
        weight = self.weight.view(channels, *kernel, -1).permute(0, 3, 1, 2)
        pictures = functional.conv2d(pictures, weight, self.bias, stride, padding)
        return self.norm(pictures).relu_() if self.norm else pictures

    def exported(self) -> dict[str, np.ndarray]:
        """Return the layer with its normalisation folded into its weights."""
        weight, bias, (channels, kernel, stride, padding) = self.weight, self.bias, self.shape
        if norm := self.norm:
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            weight, bias = weight * scale[:, None], norm.bias - norm.running_mean * scale
        return {
            "weight": weight.T.reshape(*kernel, -1, channels).detach().numpy().astype(np.float16),
            "bias": bias.detach().numpy().astype(np.float16),
            "steps": np.array([stride, padding]),
        }


def network(shapes: tuple[Shape, ...]) -> nn.Sequential:
    inputs = (1, *(shape.channels for shape in shapes))
    return nn.Sequential(*(Layer(inputs[i], shape, i == len(shapes) - 1) for i, shape in enumerate(shapes)))


def cell_loss(cell: nn.Module, batch: Batch) -> torch.Tensor:
    rows = batch.pictures[:, geometry.WINDOW_TOP :, MARGIN + geometry.WINDOW_LEFT :]
    windows = rows[:, : geometry.WINDOW_HEIGHT].unfold(2, geometry.WINDOW_WIDTH, CELL_WIDTH).transpose(1, 2)
    # Empty and astray cells are many and easy, so half of them are enough.
    is_easy = (batch.cells == 0) | (batch.cells == ASTRAY)
    kept = (batch.cells != UNCLEAR) & (~is_easy | (torch.rand(is_easy.shape) < 0.5))
    # A few sizes of batch are quicker than many, since each size is compiled afresh.
    count = int(kept.sum()) // 16 * 16
    scores = cell(windows[kept][:count, None]).flatten(1).float()
    return functional.cross_entropy(scores, batch.cells[kept][:count])


def line_loss(line: nn.Module, batch: Batch) -> torch.Tensor:
    size = len(batch.texts)
    scores = line(batch.pictures[:, None])[:, :, 0].transpose(1, 2).reshape(size, -1, STRUCK + 1).float()
    labels = torch.tensor([CHARACTERS.index(character) for text in batch.texts for character in text])
    frames = scores[..., :STRUCK].log_softmax(2).transpose(0, 1)
    lengths = [len(frames)] * size, [len(text) for text in batch.texts]
    reading = functional.ctc_loss(frames, labels, *lengths, reduction="sum", zero_infinity=True) / len(labels)
    struck = batch.struck[:, ::FRAME_WIDTH]
    return reading + functional.binary_cross_entropy_with_logits(scores[:, : struck.shape[1], STRUCK], struck)


_LOSSES = {"cell": cell_loss, "line": line_loss}


class Trainer:
    """This holds all that a run needs to go on from where it stopped."""

    def __init__(self) -> None:
        self.networks = nn.ModuleDict({name: network(shapes) for name, shapes in SHAPES.items()})
        inner = [layer.weight for layers in self.networks.values() for layer in layers[1:-1]]
        rest = [weights for weights in self.networks.parameters() if weights not in set(inner)]
        self.optimisers = (
            torch.optim.Muon(inner, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0),
        )
        self.steps = 0

    def save(self, path: Path) -> None:
        states = [one.state_dict() for one in (self.networks, *self.optimisers)]
        torch.save((states, self.steps), unfinished := path.with_suffix(".part"))
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        states, self.steps = torch.load(path)
        for one, state in zip((self.networks, *self.optimisers), states, strict=True):
            one.load_state_dict(state)

    def step(self, glyphs: Glyphs, all_steps: int) -> torch.Tensor:
        """Learn from one batch, and return both losses. The rate of learning falls to nothing at the end."""
        torch.manual_seed(self.steps)
        batch = make_batch(glyphs, _BATCH, Random(self.steps))
        with torch.autocast("cpu", torch.bfloat16):
            losses = torch.stack([loss(self.networks[name], batch) for name, loss in _LOSSES.items()])
        self.networks.zero_grad()
        losses.sum().backward()
        self.steps += 1
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = _RATE * min(
                self.steps / 50, 1, 2 * (1 - self.steps / all_steps)
            )
            optimiser.step()
        return losses.detach()


def export(networks: nn.ModuleDict, path: Path) -> None:
    arrays = {
        f"{name}.{index}.{kind}": array
        for name, layers in networks.items()
        for index, layer in enumerate(layers)
        for kind, array in layer.exported().items()
    }
    np.savez_compressed(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the file of handwritten glyphs (.npz)")
    parser.add_argument("pen_paths", type=Path, help="the folder of pendigits-orig.tra and .tes")
    parser.add_argument("fonts", type=Path, help="a folder of handwriting fonts")
    parser.add_argument("checkpoint", type=Path, help="go on from this file if it exists, and save to it")
    parser.add_argument("--steps", type=int, default=60_000, help="in all, earlier runs included")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    trainer = Trainer()
    if options.checkpoint.exists():
        trainer.load(options.checkpoint)
    glyphs = gather(options.data, options.pen_paths, options.fonts, np.random.default_rng(0))
    while (left := options.steps - trainer.steps) > 0:
        losses = [trainer.step(glyphs, options.steps) for _ in range(min(left, _STEPS_BETWEEN_SAVES))]
        trainer.save(options.checkpoint)
        export(trainer.networks, options.out)
        cell, line = torch.stack(losses).mean(0)
        print(f"{trainer.steps:,} steps, loss {cell:.3f} (cell) {line:.3f} (line)", flush=True)


if __name__ == "__main__":
    main()
