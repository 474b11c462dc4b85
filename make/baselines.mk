# Train the three shipped baselines on the open corpus, and copy them into the package. Run again, it resumes.
# The recipe is shortened to a few minutes each on one core. The paper's (100 epochs, batches of 128) is:
#   make baselines BASELINE_RECIPE= BASELINE_RUNS=runs/baselines-full
BASELINES := gluformer cgmformer ts2vec
BASELINE_RECIPE ?= --epochs 5 --batch-size 16
BASELINE_RUNS ?= runs/baselines

.PHONY: baselines
baselines: $(BASELINES:%=baseline-%)

baseline-%:
	$(BIN)/cgm-jepa pretrain --corpus open --method $* --seed 0 $(BASELINE_RECIPE) --out $(BASELINE_RUNS)/$*
	mkdir -p cgm_jepa/assets/models/$*
	cp $(BASELINE_RUNS)/$*/model.safetensors $(BASELINE_RUNS)/$*/config.json cgm_jepa/assets/models/$*/

SLOW += baselines
