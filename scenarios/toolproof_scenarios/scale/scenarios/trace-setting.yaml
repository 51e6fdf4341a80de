family: trace-setting
generate: families/trace_setting.py:make
