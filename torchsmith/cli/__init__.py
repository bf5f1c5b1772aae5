"""Tasks and sessions: the only layer that prints or exits."""

import gc

# By default the collector walks every module again and again, as they load and during a scan.
gc.set_threshold(200_000)
