# Time and memory of read_cgm on simulated files, beside pandas. Run it on an idle machine.
.PHONY: readers
readers:
	$(BIN)/python -c 'from cgm_jepa.reader_speed import time_readers; time_readers("results/readers/speed.csv")'

SLOW += readers
