"""Checks torchvision's compiled operators. Prints `ok NAME` for each, and stops at a failure."""

import io

import torch
import torchvision
from PIL import Image


def report(name: str, found: torch.Tensor, wanted: object, tolerance: float = 1e-5) -> None:
    expected = torch.tensor(wanted, dtype=torch.float64)
    found = found.detach().cpu().double()
    if found.shape != expected.shape or not (found - expected).abs().max() <= tolerance:
        raise SystemExit(f"FAILED {name}: it gives {found.tolist()}, not {wanted}")
    print("ok", name)


for device in ["cpu", *["cuda"] * torch.cuda.is_available()]:
    boxes = torch.tensor([[0.0, 0, 10, 10], [1, 1, 11, 11], [20, 20, 30, 30]], device=device)
    scores = torch.tensor([0.8, 0.9, 0.7], device=device)
    report(f"nms on the {device}", torchvision.ops.nms(boxes, scores, 0.5), [1, 2])

    # Each pixel holds x + 4y, so each bin's mean is the value at its centre.
    ramp = torch.arange(16.0, device=device).view(1, 1, 4, 4)
    region = torch.tensor([[0.0, 0, 0, 2, 2]], device=device)
    pooled = torchvision.ops.roi_align(ramp, region, 2, sampling_ratio=2)
    report(f"roi_align on the {device}", pooled[0, 0], [[2.5, 3.5], [6.5, 7.5]])

for kind, decode in (("JPEG", torchvision.io.decode_jpeg), ("PNG", torchvision.io.decode_png)):
    saved = io.BytesIO()
    Image.new("RGB", (16, 16), (200, 100, 50)).save(saved, kind)
    pixels = decode(torch.tensor(list(saved.getvalue()), dtype=torch.uint8))
    report(f"decoding a {kind}", pixels.double().mean((1, 2)), [200, 100, 50], 3)

torch.manual_seed(0)
model, images = torchvision.models.resnet18(num_classes=2), torch.randn(4, 3, 32, 32)
labels = torch.tensor([0, 1, 0, 1])
before = torch.nn.functional.cross_entropy(model(images), labels)
before.backward()
# So small a batch makes the loss steep, and a usual rate overshoots. This one lowers it by 0.01.
rate = 0.01 / sum(float(weights.grad.square().sum()) for weights in model.parameters())
torch.optim.SGD(model.parameters(), lr=rate).step()
after = torch.nn.functional.cross_entropy(model(images), labels)
report("a ResNet's loss falls", before - after, 0.01, 0.005)
