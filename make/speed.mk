# Time each job beside its plain baseline (five minutes), and store, train on and embed a million simulated days.
# Both want an idle machine. Stopped and run again, they go on with the jobs that are left.
.PHONY: speed scale
speed:
	$(BIN)/cgm-jepa benchmark speed --out results/speed

scale:
	$(BIN)/python -c 'from cgm_jepa.scale import benchmark_scale; benchmark_scale("results/speed/scale")'

SLOW += speed scale
