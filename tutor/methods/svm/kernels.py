"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.svm.rules import KERNELS
from tutor.methods.svm.steps import Kernel, kernel_score

__all__ = ["KERNELS", "Kernel", "kernel_score"]
