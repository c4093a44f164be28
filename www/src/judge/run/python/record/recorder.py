# What harness.py needs to record a run.

import upsolve_linux as linux

from .caches import Caches
from .instrument import instrument, with_probes
from .probes import Probes
from .values import CONTAINERS, SEQUENCES

# Rewriting takes several calls for each level of the syntax tree.
REWRITING_DEPTH = 20_000


class Recorder:
    """`list_type` is that of the lists which a method is given."""

    def __init__(self, source, file, send, list_type):
        SEQUENCES.add(list_type)
        CONTAINERS.add(list_type)
        self.probes = Probes(file, send)
        linux.set_real_limit(REWRITING_DEPTH)
        try:
            self.code = with_probes(instrument(source, file), self.probes)
        finally:
            linux.set_real_limit(linux.USUAL_DEPTH)

    def start(self, process):
        self.caches = Caches(self.probes)
        process.stdout.heard = self.probes.print
        linux.make_room_for(__package__)

    def end(self):
        self.caches.end()
        self.probes.end()
