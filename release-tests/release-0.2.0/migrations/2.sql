drop table taxes;
