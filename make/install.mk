# Install five ways, and run the demo, `embed` and the tutorials in each. Finished ways are kept in runs/install.
WAYS := wheel sdist git oldest newest

.PHONY: installs
installs: $(WAYS:%=runs/install/%.csv)
	mkdir -p results/install
	{ echo way,python,torch,numpy,pandas,scikit-learn; cat $^; } > results/install/passed.csv

runs/install/%.csv:
	mkdir -p $(@D)
	.ci/install $* > $@.partial
	mv $@.partial $@

SLOW += installs
